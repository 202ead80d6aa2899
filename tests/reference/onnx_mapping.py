"""Each ONNX operator as our layers. A mapping yields the cases that together give a node's output.

Defaults are those of ONNX's operator documents. Arrays are moved, cut and joined, and two biases of a gate are added;
no layer's formula is applied here.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from tests.reference import onnx_sequence_mapping as sequence
from tests.reference import onnx_spatial_mapping as spatial
from tests.reference.onnx_nodes import Piece, require


def batch_norm(test):
    x, *weights = test.inputs
    names = ("gamma", "beta", "running_mean", "running_var")
    options = {"epsilon": test.take("epsilon", 1e-5), "decay": test.take("momentum", 0.9)}
    options["weights"] = dict(zip(names, weights, strict=True))
    y, *moved = test.outputs
    state = dict(zip(names[2:], moved, strict=False))
    yield Piece("batch_norm", options, x, y, training=bool(test.take("training_mode", 0)), state=state)


def over_last_axes(test, layer):
    """An added batch axis lets the normalized axes start at 0."""
    x, *weights = test.inputs
    axes = list(range(test.take("axis", -1) % x.ndim + 1, x.ndim + 1))
    options = {"axes": axes, "epsilon": test.take("epsilon", 1e-5), "center": len(weights) == 2}
    options["weights"] = dict(zip(("gamma", "beta"), weights, strict=False))
    yield Piece(layer, options, x[None], test.outputs[0][None])


def by_group(test, layer):
    x, gamma, beta = test.inputs
    options = {"epsilon": test.take("epsilon", 1e-5), "weights": {"gamma": gamma, "beta": beta}}
    groups = {"groups": test.take("num_groups")} if layer == "group_norm" else {}
    yield Piece(layer, options | groups, x, *test.outputs)


def local_response_norm(test):
    options = {"size": test.take("size"), "alpha": test.take("alpha", 1e-4), "beta": test.take("beta", 0.75)}
    yield Piece("local_response_norm", {**options, "offset": test.take("bias", 1.0)}, *test.inputs, *test.outputs)


def pointwise(test, layer):
    require(test.take("alpha", 1.0) == 1)
    yield Piece(layer, {}, *test.inputs, *test.outputs)


def gelu(test):
    form = {"none": "erf", "tanh": "tanh"}[test.take("approximate", "none")]
    yield Piece("gelu", {"form": form}, *test.inputs, *test.outputs)


def _with_option(module, layer, attribute, option, default):
    """For an activation whose one attribute is one of our options."""

    def mapping(test):
        require(test.take("beta", 0.5) == 0.5)  # of HardSigmoid
        yield Piece(layer, {option: test.take(attribute, default)}, *test.inputs, *test.outputs)

    return Operator(module, layer, mapping)


def prelu(test):
    """Each element is a channel, since ONNX's slopes may vary along any axis."""
    (x, slopes), [y] = test.inputs, test.outputs
    options = {"learned": "channels", "weights": {"slopes": np.broadcast_to(slopes, x.shape).ravel()}}
    yield Piece("leaky_relu", options, x.reshape(1, -1), y.reshape(1, -1))


def clip(test):
    x, low, high = test.padded_inputs(3)
    require(low is not None and high is not None)
    yield Piece("hard_tanh", {"low": float(low), "high": float(high)}, x, *test.outputs)


def shrink(test):
    threshold, bias = test.take("lambd"), test.take("bias", 0)
    require(bias in (0, threshold))
    yield Piece("soft_shrink" if bias else "hard_shrink", {"threshold": threshold}, *test.inputs, *test.outputs)


def gated(test, layer):
    require(test.take("alpha", 1.0) == 1)
    (gate, up), form = test.inputs, {"form": "tanh"} if test.take("approximate") == "tanh" else {}
    yield Piece(layer, {"layout": "separate", "operands": {"up": up}, **form}, gate, *test.outputs)


def l2_norm(test):
    require(test.take("p", 2) == 2)
    yield Piece("l2_norm", {"axis": test.take("axis", -1)}, *test.inputs, *test.outputs)


def softmax(test, layer):
    yield Piece(layer, {"axis": test.take("axis", -1)}, *test.inputs, *test.outputs)


def dropout(test):
    test.take("seed")  # the judge reads from the output which elements were dropped
    x, ratio, training = test.padded_inputs(3)
    rate = test.take("ratio", 0.5) if ratio is None else float(ratio)
    yield Piece("dropout", {"rate": rate}, x, test.outputs[0], training=bool(training))


def cross_entropy(test, layer):
    x, target, weights = test.padded_inputs(3)
    options = {"reduction": test.take("reduction", "mean"), "ignore": test.take("ignore_index")}
    operands = {"target": target} if weights is None else {"target": target, "class_weights": weights}
    loss, *logs = test.outputs
    options |= {"weighted": weights is not None, "operands": operands}
    yield Piece(layer, options, x, np.atleast_1d(loss))
    yield from (Piece("log_softmax", {"axis": 1}, x, values) for values in logs)


def _dense(x, kernel, bias, y):
    weights = {"kernel": kernel} if bias is None else {"kernel": kernel, "bias": bias}
    return Piece("dense", {"units": kernel.shape[1], "bias": bias is not None, "weights": weights}, x, y)


def gemm(test):
    require(test.take("alpha", 1.0) == test.take("beta", 1.0) == 1)
    a, b, c = test.padded_inputs(3)
    x = np.atleast_2d(a.swapaxes(-1, -2) if test.take("transA", 0) else a)
    kernel, y = b.T if test.take("transB", 0) else b, np.atleast_2d(*test.outputs)
    if c is None or math.prod(c.shape[:-1]) == 1:
        yield _dense(x, kernel, None if c is None else np.broadcast_to(c.ravel(), y.shape[-1:]), y)
    else:  # each row has a bias of its own
        biases = np.broadcast_to(c, y.shape)
        yield from (_dense(x[row][None], kernel, biases[row], y[row][None]) for row in np.ndindex(y.shape[:-1]))


def matmul(test):
    """One layer for each matrix of a batch."""
    a, b = test.inputs
    a, b = np.atleast_2d(a), b[:, None] if b.ndim == 1 else b
    batch = np.broadcast_shapes(a.shape[:-2], b.shape[:-2])
    a, b = (np.broadcast_to(array, batch + array.shape[-2:]) for array in (a, b))
    y = test.outputs[0].reshape(*batch, a.shape[-2], b.shape[-1])
    yield from (_dense(a[index], b[index], None, y[index]) for index in np.ndindex(batch))


def flatten(test):
    [x], axis = test.inputs, test.take("axis", 1)
    yield Piece("flatten", {}, x.reshape(math.prod(x.shape[:axis]), *x.shape[axis:]), *test.outputs)


def gather(test):
    (data, indices), axis = test.inputs, test.take("axis", 0)
    table = np.moveaxis(data, axis, 0).reshape(data.shape[axis], -1)
    y = np.moveaxis(test.outputs[0], range(axis, axis + indices.ndim), range(indices.ndim))
    options = {"rows": table.shape[0], "units": table.shape[1], "weights": {"table": table}}
    yield Piece("embedding", options, indices.astype(data.dtype), y.reshape(*indices.shape, -1))


def _updates(test, kind, options, moments, **fixed):
    """The input is 1, so that the kernel's gradient is the upstream gradient."""
    rate, step, *tensors = test.inputs
    require(step == 0)
    update = {kind: {**options, "lr": float(rate), "weight_decay": test.take("norm_coefficient", 0.0)}}
    count = len(tensors) // (2 + len(moments))
    for index in range(count):
        weight, gradient, *given = (tensor[None] for tensor in tensors[index::count])
        piece = _dense(np.ones((1, 1), weight.dtype), weight, None, None)
        piece.update, piece.upstream, piece.state = update, gradient, {"kernel": test.outputs[index][None]}
        piece.moments = dict(zip(moments, given, strict=True)) | fixed
        yield piece


def momentum(test):
    test.take("beta")  # it has no effect at step 0
    options = {"momentum": test.take("alpha"), "nesterov": test.take("mode") == "nesterov"}
    yield from _updates(test, "sgd", options, ["velocity"])


def adam(test):
    """At step 0 ONNX corrects no bias, which is the state that ours reaches once the betas' powers have died away."""
    options = {"beta1": test.take("alpha"), "beta2": test.take("beta"), "epsilon": test.take("epsilon")}
    yield from _updates(test, "adam", options, ["first", "second"], **{"first power": 0, "second power": 0})


def adagrad(test):
    options = {"epsilon": test.take("epsilon"), "lr_decay": test.take("decay_factor")}
    yield from _updates(test, "adagrad", options, ["sum"])


class Operator(NamedTuple):
    module: str  # of `onnx.backend.test.case.node`
    layer: str
    mapping: Callable


def _for(module, layer, mapping):
    """For a mapping that serves several layers."""
    return Operator(module, layer, lambda test: mapping(test, layer))


OPERATORS = {
    "BatchNormalization": Operator("batch_normalization", "batch_norm", batch_norm),
    "LayerNormalization": _for("layernormalization", "layer_norm", over_last_axes),
    "RMSNormalization": _for("rmsnormalization", "rms_norm", over_last_axes),
    "GroupNormalization": _for("groupnormalization", "group_norm", by_group),
    "InstanceNormalization": _for("instance_normalization", "instance_norm", by_group),
    "LRN": Operator("lrn", "local_response_norm", local_response_norm),
    "LpNormalization": Operator("lpnormalization", "l2_norm", l2_norm),
    "Conv": _for("conv", "conv", spatial.convolution),
    "ConvTranspose": _for("convtranspose", "conv_transpose", spatial.convolution),
    "MaxPool": _for("maxpool", "max_pool", spatial.pool),
    "AveragePool": _for("averagepool", "avg_pool", spatial.pool),
    "GlobalMaxPool": _for("globalmaxpool", "global_max_pool", spatial.global_pool),
    "GlobalAveragePool": _for("globalaveragepool", "global_avg_pool", spatial.global_pool),
    "Resize": Operator("resize", "resize", spatial.resize),
    "Upsample": Operator("upsample", "resize", spatial.upsample),
    "Pad": Operator("pad", "pad", spatial.pad),
    "Gather": Operator("gather", "embedding", gather),
    "Attention": Operator("attention", "attention", sequence.attention),
    "FlexAttention": Operator("flexattention", "attention", sequence.attention),
    "RotaryEmbedding": Operator("rotaryembedding", "rotary_embedding", sequence.rotary_embedding),
    "LSTM": _for("lstm", "lstm", sequence.recurrent),
    "GRU": _for("gru", "gru", sequence.recurrent),
    "RNN": _for("rnn", "rnn", sequence.recurrent),
    "Gemm": Operator("gemm", "dense", gemm),
    "MatMul": Operator("matmul", "dense", matmul),
    "Flatten": Operator("flatten", "flatten", flatten),
    "Relu": _for("relu", "relu", pointwise),
    "Gelu": Operator("gelu", "gelu", gelu),
    "Swish": _for("swish", "silu", pointwise),
    "Sigmoid": _for("sigmoid", "sigmoid", pointwise),
    "Tanh": _for("tanh", "tanh", pointwise),
    "LeakyRelu": _with_option("leakyrelu", "leaky_relu", "alpha", "slope", 0.01),
    "PRelu": Operator("prelu", "leaky_relu", prelu),
    "Elu": _with_option("elu", "elu", "alpha", "alpha", 1.0),
    "Celu": _with_option("celu", "celu", "alpha", "alpha", 1.0),
    "Selu": _for("selu", "selu", pointwise),
    "Clip": Operator("clip", "hard_tanh", clip),
    "HardSigmoid": _with_option("hardsigmoid", "hard_sigmoid", "alpha", "slope", 0.2),
    "HardSwish": _for("hardswish", "hard_silu", pointwise),
    "ThresholdedRelu": _with_option("thresholdedrelu", "threshold", "alpha", "threshold", 1.0),
    "Shrink": Operator("shrink", "soft_shrink", shrink),
    "Softplus": _for("softplus", "softplus", pointwise),
    "Softsign": _for("softsign", "softsign", pointwise),
    "Mish": _for("mish", "mish", pointwise),
    "Exp": _for("exp", "exp", pointwise),
    "SwiGLU": _for("swiglu", "swiglu", gated),
    "GeGLU": _for("geglu", "geglu", gated),
    "Softmax": _for("softmax", "softmax", softmax),
    "LogSoftmax": _for("logsoftmax", "log_softmax", softmax),
    "Dropout": Operator("dropout", "dropout", dropout),
    "SoftmaxCrossEntropyLoss": _for("softmax_cross_entropy_loss", "cross_entropy", cross_entropy),
    "NegativeLogLikelihoodLoss": _for("negativeloglikelihoodloss", "nll_loss", cross_entropy),
    "Momentum": Operator("momentum", "sgd", momentum),
    "Adam": Operator("adam", "adam", adam),
    "Adagrad": Operator("adagrad", "adagrad", adagrad),
}
