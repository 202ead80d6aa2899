"""Flax's code for each layer and container, and Optax's for the losses."""

from __future__ import annotations

import math
from importlib import import_module
from typing import Any

from modules import OPERANDS, FlaxModel

from layerproof_kit import Builder, Node, Unsupported, Weight, call, fill, refusing, template, unsupported

_AFFINE = {"gamma": "scale", "beta": "bias"}
# Masks broadcast against [batch, heads, queries, keys].
_MASKS = {"keys": "mask[:, None, None]", "pairs": "mask[None, None]", "full": "mask[:, None]"}
_CAPTURED = """
    def with_loss(model, *inputs):
        y, sown = nnx.capture(model, nnx.Intermediate)(*inputs)
        return y, sum(jax.tree.leaves(sown))
"""
# Before `capture`, what was sown stayed on the module.
_POPPED = """
    def with_loss(model, *inputs):
        return model(*inputs), sum(jax.tree.leaves(nnx.pop(model, nnx.Intermediate)))
"""


def channels_last(node: Node, applied: str = "{}", *arguments: str, **options: Any) -> str:
    """Return code that applies to `x` something that takes its channels on the last axis."""
    axis = node["axis"] % node.rank
    if axis == node.rank - 1:
        return call(applied, "x", *arguments, **options)
    return f"jnp.moveaxis({call(applied, f'jnp.moveaxis(x, {axis}, -1)', *arguments, **options)}, -1, {axis})"


def _row(name: str, arguments: str, /, **places: str) -> Builder:
    """Return a builder for one of Flax's layers with weights. The arguments are filled in as by `template`."""
    return lambda t, node: t.layer(node, fill(call(t.layer_class(name), arguments, **t.dtypes()), node), **places)


def gelu(t: FlaxModel, node: Node) -> None:
    t.function(node, call("nnx.gelu", "x", **node.argument("form", "approximate", node["form"] == "tanh")))


def cross_entropy(t: FlaxModel, node: Node) -> None:
    if node["weighted"]:
        raise Unsupported("Optax's cross-entropy has no class weights")
    t.once("import optax")
    axis, classes = node["axis"], node["target"] == "classes"
    along = {} if axis == -1 else {"axis": axis}
    body: list[str] = []
    where = []
    if node["ignore"] is not None:
        body += [f"counted = target != {node['ignore']}", "target = jnp.where(counted, target, 0)"]
        where = ["where=counted"]
    if classes and node["smoothing"]:
        body += [f"target = {call('jax.nn.one_hot', 'target', f'x.shape[{axis}]', 'dtype=x.dtype', **along)}"]
    if node["smoothing"]:
        t.require_arguments("optax.losses.smooth_labels", *along)
        body += [f"target = {call('optax.losses.smooth_labels', 'target', str(node['smoothing']), **along)}"]
    loss = f"optax.losses.softmax_cross_entropy{'_with_integer_labels' if classes and not node['smoothing'] else ''}"
    t.require_arguments(loss, *along)
    if where:
        t.require_arguments(loss, "where")
    t.module(node, [*body, _reduced(node, call(loss, "x", "target", *where, **along), *where)], {})


def binary_cross_entropy(t: FlaxModel, node: Node) -> None:
    if not node["logits"]:
        raise Unsupported("Optax's binary cross-entropy takes only logits")
    if node["smoothing"] or node["positive_weight"] != 1:
        raise Unsupported(
            "Optax's binary cross-entropy has neither label smoothing nor a weight for the positive class"
        )
    t.once("import optax")
    t.module(node, [_reduced(node, "optax.losses.sigmoid_binary_cross_entropy(x, target)")], {})


def _reduced(node: Node, losses: str, *arguments: str) -> str:
    """Return the statement that reduces the losses, which Optax leaves to its caller."""
    if node["reduction"] == "none":
        return f"return {losses}"
    return f"return {losses}.{call(node['reduction'], *arguments)}.reshape(1)"


def module(t: FlaxModel, node: Node) -> None:
    body = ["y = x", *(f"y = self.{child.symbol}(y)" for child in node.children)]
    members = {child.symbol: child.symbol for child in node.children}
    t.module(node, [*body, "return x + y" if node.kind == "residual" else "return y"], members)


def latent(t: FlaxModel, node: Node) -> None:
    t.once(_CAPTURED if hasattr(t.nnx, "capture") else _POPPED)
    body = [
        "mean, log_scale = jnp.split(x, 2, -1)",
        "scale = jnp.exp(log_scale)",
        "divergence = ((mean * mean + scale * scale - 1) / 2 - log_scale).sum()",
        f"self.sow(nnx.Intermediate, 'loss', {node['strength']} * divergence)",
        "return mean + scale * noise.astype(x.dtype)",
    ]
    t.module(node, body, {})


def batch_norm(t: FlaxModel, node: Node) -> None:
    if not node["track"]:
        raise Unsupported("Flax's BatchNorm always keeps running statistics")
    if node["cumulative"]:
        raise Unsupported("Flax's BatchNorm has no cumulative average")
    options = {"axis": node["axis"], **node.argument("decay", "momentum"), **_options(node)}
    arguments = [f"mask=jnp.expand_dims(mask, {node['axis']})"] if node["mask"] else []
    if node["frozen"]:  # `train()` would overwrite the constructor's option of the same name
        arguments += ["use_running_average=True"]
    layer = t.constructor("BatchNorm", _channels(node), **options)
    t.layer(node, layer, call("{}", "x", *arguments), **_AFFINE, running_mean="mean", running_var="var")


def group_norm(t: FlaxModel, node: Node) -> None:
    layer = t.constructor("GroupNorm", _channels(node), num_groups=node["groups"], **_options(node))
    t.layer(node, layer, channels_last(node), **_AFFINE)


def layer_norm(t: FlaxModel, node: Node) -> None:
    _over_axes(t, node, "LayerNorm", _options(node))


def rms_norm(t: FlaxModel, node: Node) -> None:
    if node["via"] == "layer_norm":
        raise Unsupported("Flax's LayerNorm has no switch for RMS scaling")
    if node["center"]:
        raise Unsupported("Flax's RMSNorm has no bias")
    _over_axes(t, node, "RMSNorm", {name: value for name, value in _options(node).items() if name != "use_bias"})


def _over_axes(t: FlaxModel, node: Node, layer: str, options: dict[str, Any]) -> None:
    """Emit a normalization over `axes`. Its weights are flat, also where they span several axes."""
    axes = tuple(node["axes"])
    sizes = [node.input_shape[axis] for axis in axes]
    if axes != (-1,):
        options.update(reduction_axes=axes, feature_axes=axes)
    places = {ours: Weight(theirs).reshaped(sizes, [math.prod(sizes)]) for ours, theirs in _AFFINE.items()}
    t.layer(node, t.constructor(layer, math.prod(sizes), **options), "{}(x)", **places)


def _channels(node: Node) -> int:
    return int(node.input_shape[node["axis"]])


def _options(node: Node) -> dict[str, Any]:
    switches = {theirs: False for ours, theirs in (("center", "use_bias"), ("scale", "use_scale")) if not node[ours]}
    return {**node.argument("epsilon", "epsilon"), **switches}


def conv(t: FlaxModel, node: Node) -> None:
    node.covered("depthwise")  # it shows in `feature_group_count`
    options = node.argument("padding", "padding", _padding(node))
    if node["groups"] > 1:
        options["feature_group_count"] = node["groups"]
    _convolution(t, node, "Conv", options, Weight("kernel"))


def conv_transpose(t: FlaxModel, node: Node) -> None:
    if node["groups"] > 1:
        raise Unsupported("Flax's ConvTranspose has no groups")
    # Flax's numbers pad the input after it is spread by the stride, whereas ours crop the output.
    reaches = [(size - 1) * dilation for size, dilation in zip(node["kernel"], node["dilation"])]
    sides = zip(reaches, node["pads"], node["output_padding"])
    pads = [(reach - before, reach - after + extra) for reach, (before, after), extra in sides]
    options = {"padding": "SAME" if node["padding"] == "same" else pads, "transpose_kernel": True}
    kernel = Weight("kernel").transposed(*range(node.rank - 2), node.rank - 1, node.rank - 2)
    _convolution(t, node, "ConvTranspose", options, kernel)


def _convolution(t: FlaxModel, node: Node, name: str, options: dict[str, Any], kernel: Weight) -> None:
    window = {"kernel_size": "kernel", "strides": "stride", "kernel_dilation": "dilation"}
    options = {**{theirs: tuple(node[ours]) for theirs, ours in window.items()}, **options, "use_bias": node["bias"]}
    layer = t.constructor(name, node.input_shape[node["axis"]], node["filters"], zeroed=["kernel"], **options)
    t.layer(node, layer, channels_last(node), kernel=kernel, bias="bias")


def pool(t: FlaxModel, node: Node) -> None:
    if node["ceil"]:
        raise Unsupported("Flax's pools have no ceil mode")
    if set(node["dilation"]) != {1}:
        raise Unsupported("Flax's pools have no dilation")
    options = {"strides": tuple(node["stride"]), "padding": _padding(node)}
    if node.kind == "avg_pool":
        options.update(node.argument("count_padding", "count_include_pad"))
    t.function(node, channels_last(node, f"nnx.{node.kind}", str(tuple(node["window"])), **options))


def resize(t: FlaxModel, node: Node) -> None:
    if node.is_measured("coordinates"):
        node.argument("coordinates", "coordinates")  # there is no such argument to leave out
    elif node["coordinates"] != "half_pixel":
        raise Unsupported("jax.image.resize always uses half-pixel coordinates")
    if node["method"] == "cubic" and not hasattr(import_module("jax.image").ResizeMethod, "CUBIC_PYTORCH"):
        raise Unsupported("this release of JAX has only the cubic kernel with a = -0.5")
    node.covered("size", "axis")
    method = "cubic-pytorch" if node["method"] == "cubic" else node["method"]
    shape = f"(len(x), {', '.join(map(str, node.output_shape[1:]))})"
    t.function(node, call("jax.image.resize", "x", shape, method=method, antialias=False))


def _padding(node: Node) -> Any:
    return [tuple(pair) for pair in node["pads"]] if node["padding"] == "explicit" else node["padding"].upper()


def attention(t: FlaxModel, node: Node) -> None:
    """Emit attention, which in Flax takes [batch, length, heads, depth]."""
    node.covered("value_depth")
    grouped = node.rank == 4 and node["key_heads"] not in (None, node.input_shape[1])
    name, options = "nnx.dot_product_attention", t.compute_dtype()
    if node["scale"] is not None or (grouped and not t.takes("nnx.MultiHeadAttention", "num_kv_heads")):
        if options:
            raise Unsupported("only JAX's own attention has this option, and that has no dtype to compute in")
        name, options = "jax.nn.dot_product_attention", {"scale": node["scale"]}
    into, back = ("{}.swapaxes(1, 2)", ".swapaxes(1, 2)") if node.rank == 4 else ("{}[:, :, None]", "[:, :, 0]")
    arguments = [into.format(part) for part in ("x", "key", "value")]
    if node["score_bias"]:
        arguments += ["bias=score_bias[None, None]"]
    code = call(name, *arguments, *_masking(t, node, name), **options)
    t.module(node, [f"return {code}{back}"], {})
    t.bind(node, **OPERANDS)


def multi_head_attention(t: FlaxModel, node: Node) -> None:
    size, heads = node.input_shape[-1], node["heads"]
    layer = t.constructor("MultiHeadAttention", heads, size, zeroed=["kernel"], use_bias=node["bias"], decode=False)
    arguments = ["x", "memory"] if node.has_operand("memory") else ["x"]
    arguments += _masking(t, node, "nnx.MultiHeadAttention.__call__")
    t.module(node, [f"return {call('self.layer', *arguments)}"], {"layer": layer})
    split = (heads, size // heads)
    places = {"output_kernel": Weight("layer.out.kernel").reshaped((size, size), (*split, size))}
    for part in ("query", "key", "value"):
        places[f"{part}_kernel"] = Weight(f"layer.{part}.kernel").reshaped((size, size), (size, *split))
        places[f"{part}_bias"] = Weight(f"layer.{part}.bias").reshaped((size,), split)
    t.bind(node, **places, output_bias="layer.out.bias", **OPERANDS)


def _masking(t: FlaxModel, node: Node, function: str) -> list[str]:
    node.covered("key_length")
    mask = _MASKS.get(node["mask"])
    arguments = [f"mask={mask}"] if mask else []
    if not node["causal"]:
        return arguments
    if t.takes(function, "is_causal"):
        return [*arguments, "is_causal=True"]
    if node["key_length"] != node.input_shape[-2] or any(None in fed.fixed_shape[1:] for fed in node.inputs.values()):
        raise Unsupported("this release of Flax has only square causal masks")
    return [f"mask=nnx.combine_masks({mask}, nnx.make_causal_mask(jnp.ones((1, {node['key_length']}))))"]


def recurrent(t: FlaxModel, node: Node) -> None:
    lstm, both = node.kind == "lstm", node["direction"] == "both"
    _refuse_other_cells(node)
    name = "OptimizedLSTMCell" if lstm else "GRUCell"
    cell = t.constructor(name, node.input_shape[-1], node["units"], zeroed=["kernel", "recurrent_kernel"])
    backwards = {"reverse": True, "keep_order": True} if node["direction"] == "reverse" else {}
    layer = call("nnx.RNN", cell, **backwards)
    members = {"layer": call("nnx.Bidirectional", layer, layer) if both else layer}
    t.module(node, _recurrent_body(node), members)
    places = dict(OPERANDS)
    sides = {"": "layer.forward_rnn", "reverse_": "layer.backward_rnn"} if both else {"": "layer"}
    for prefix, rnn in sides.items():
        places[f"{prefix}kernel"] = f"{rnn}.cell.dense_i.kernel"
        places[f"{prefix}recurrent_kernel"] = f"{rnn}.cell.dense_h.kernel"
        places[f"{prefix}bias"] = f"{rnn}.cell.{'dense_h' if lstm else 'dense_i'}.bias"
    t.bind(node, **places)


def _recurrent_body(node: Node) -> list[str]:
    sides = range(2 if node["direction"] == "both" else 1)

    def carry(cell: str, hidden: str) -> str:
        """Return code for the carry of all directions. In the arguments, `{}` stands for a direction's position."""
        carries = [(f"({cell}, {hidden})" if node.kind == "lstm" else hidden).format(side, side) for side in sides]
        return carries[0] if len(carries) == 1 else call("", *carries)

    def each(name: str) -> str:
        return f"[{', '.join(f'{name}{side}' for side in sides)}]"

    arguments = ["x"]
    if node["initial_state"]:
        arguments += [f"initial_carry={carry('initial_c[{}]', 'initial_h[{}]')}"]
    if node["lengths"]:
        arguments += ["seq_lengths=lengths"]
    if not node["return_state"] and node["sequences"]:
        return [f"return {call('self.layer', *arguments)}"]
    outputs = ["y" if node["sequences"] else f"jnp.concatenate({each('hidden')}, -1)"]
    outputs += [f"jnp.stack({each(name)})" for name in node.outputs if name != "output"]
    run = f"{carry('cell{}', 'hidden{}')}, y = {call('self.layer', *arguments, return_carry=True)}"
    return [run, f"return {', '.join(outputs)}"]


def _refuse_other_cells(node: Node) -> None:
    if not node["bias"]:
        raise Unsupported("Flax's recurrent cells always have a bias")
    if node["lengths"] and node["sequences"]:
        raise Unsupported("Flax's RNN leaves the outputs beyond a sample's length unspecified")
    if node.kind == "gru" and not node["reset_after"]:
        raise Unsupported("Flax's GRUCell always resets after the recurrent product")
    if node.kind == "gru" and node["recurrent_bias"]:
        raise Unsupported("nnx.GRUCell has no bias on the recurrent product")


BUILDERS: dict[str, Builder] = {
    "attention": attention,
    "avg_pool": pool,
    "batch_norm": batch_norm,
    "binary_cross_entropy": binary_cross_entropy,
    "conv": conv,
    "conv_transpose": conv_transpose,
    "cross_entropy": cross_entropy,
    "dense": _row(
        "Linear",
        "{features}, {units}, rngs=rngs, kernel_init=nnx.initializers.zeros, use_bias={bias}",
        kernel="kernel",
        bias="bias",
    ),
    "dropout": template("nnx.Dropout({rate}, rngs=rngs)"),
    "embedding": refusing(
        _row("Embed", "{rows}, {units}, rngs=rngs, embedding_init=nnx.initializers.zeros", table="embedding"),
        padding_index="Flax's Embed has no padding index",
    ),
    "flatten": template("lambda x: jax.lax.collapse(x, 1)"),
    "gelu": gelu,
    "global_avg_pool": template("lambda x: jnp.mean(x, axis={spatial_axes})"),
    "global_max_pool": template("lambda x: jnp.max(x, axis={spatial_axes})"),
    "group_norm": group_norm,
    "gru": recurrent,
    "instance_norm": _row(
        "InstanceNorm",
        "{channels}, rngs=rngs, feature_axes={axis}, {epsilon:epsilon}, {center:use_bias?}, {scale:use_scale?}",
        **_AFFINE,
    ),
    "latent": latent,
    "layer_norm": layer_norm,
    "local_response_norm": unsupported("Flax has no local response normalization"),
    "log_softmax": template("lambda x: nnx.log_softmax(x, axis={axis})"),
    "lstm": recurrent,
    "max_pool": pool,
    "module": module,
    "multi_head_attention": multi_head_attention,
    "relu": template("nnx.relu"),
    "residual": module,
    "resize": resize,
    "rms_norm": rms_norm,
    "sequential": template("nnx.Sequential({children})"),
    "sigmoid": template("nnx.sigmoid"),
    "silu": template("nnx.silu"),
    "softmax": template("lambda x: nnx.softmax(x, axis={axis})"),
    "tanh": template("nnx.tanh"),
}
