"""Gluon's code for each layer and container."""

from __future__ import annotations

from typing import Any, Mapping, Sequence

import operators
from release import BARE, Around, Mxnet

from layerproof_kit import Builder, Node, Unimplemented, Unsupported, Weight, call, fill, refusing, template


class GluonModel(Mxnet):
    """The part of the translator that makes blocks."""

    @property
    def hybrid(self) -> bool:
        """True if containers must be hybrid blocks."""
        return self.hybridized

    @property
    def hybridized(self) -> bool:
        return "hybrid" in self.release.variants or self.instance.has("compile")

    @property
    def namespace(self) -> str:
        return "F" if self.release.number < (2,) else "mx.nd"

    def function(self, node: Node, code: str, around: Around = BARE) -> None:
        self.hybrid_block(node, self.applying(code, around), {})

    def layer(self, node: Node, layer: str, around: Around = BARE, **places: str | Weight) -> None:
        """Emit one of Gluon's layers, inside a block of its own if there are steps around it."""
        if around == BARE:
            self.emit(f"{node.symbol} = {layer}")
            self.bind(node, **places)
        else:
            self.hybrid_block(node, self.applying("self.layer(x)", around), {"layer": layer})
            self.bind(node, "layer.", **places)

    def hybrid_block(
        self, node: Node, body: Sequence[str], members: Mapping[str, str], constants: Mapping[str, str] | None = None
    ) -> None:
        """Emit a custom HybridBlock. `body` ends in a `return`, and can name each operand and each of `constants`."""
        old = self.release.number < (2,)
        held = {}
        for name in ("initial_h", "initial_c"):
            if name in node.weights:
                make = "self.params.get" if old else "mx.gluon.Parameter"
                held[name] = call(make, repr(name), shape=node.weights[name].shape)
        arrays = {name: self.tensor(tensor) for name, tensor in node.constants.items()}
        for name, array in {**arrays, **(constants or {})}.items():
            held[name] = f"self.params.get_constant({name!r}, {array})" if old else f"mx.gluon.Constant({array})"
        if old:
            forward = call("hybrid_forward", "self", "F", *node.parameters, *held)
        else:
            forward = call("forward", "self", *node.parameters)
            body = [*(f"{name} = self.{name}.data()" for name in held), *body]
        self.block(node, "nn.HybridBlock", {**members, **held}, [f"def {forward}:"], body)

    def block(
        self, node: Node, base: str, members: Mapping[str, str], header: Sequence[str], body: Sequence[str]
    ) -> None:
        """Emit a subclass of `base` with one method, and an instance of it."""
        name = node.symbol.title().replace("_", "")
        lines = [f"class {name}({base}):"]
        if members:
            lines += ["    def __init__(self):", "        super().__init__()"]
            lines += [*(f"        self.{member} = {code}" for member, code in members.items()), ""]
        lines += [f"    {line}" for line in header]
        lines += [f"        {line}" for line in body]
        self.once("\n".join(lines))
        self.emit(f"{node.symbol} = {name}()")


def gelu(t: GluonModel, node: Node) -> None:
    operators.require_gelu(t, node)
    t.emit(f"{node.symbol} = nn.GELU()")


def silu(t: GluonModel, node: Node) -> None:
    t.emit(f"{node.symbol} = nn.{'SiLU' if hasattr(t.release.mx.gluon.nn, 'SiLU') else 'Swish'}()")


def cross_entropy(t: GluonModel, node: Node) -> None:
    axis, sparse = node["axis"], node["target"] == "classes"
    if node["smoothing"]:
        raise Unsupported("Gluon's cross-entropy has no label smoothing")
    if node["weighted"] and not sparse:
        raise Unsupported("Gluon weights a whole sample, and not each class's term in it")
    others = [other for other in range(node.rank) if other != axis % node.rank]
    is_weighted = node["weighted"] or node["ignore"] is not None
    rows, target = "{}", "target"
    if node.rank > 2 and (node["reduction"] != "mean" or is_weighted):
        rows = f"{operators.transposed([*others, axis % node.rank]).before}.reshape((-1, {node.input_shape[axis]}))"
        target = "target.reshape((-1,))" if sparse else rows.format("target")
        axis = -1
    loss = call("SoftmaxCrossEntropyLoss", axis=axis, sparse_label=sparse)
    shape = [node.fixed_shape[other] for other in others]
    _loss(t, node, loss, target, rows, shape, _sample_weight(t, node) if is_weighted else "")


def _sample_weight(t: GluonModel, node: Node) -> str:
    """Return code for a column with the weight of each sample's class, or zero where that is ignored."""
    classes = "target.reshape((-1, 1))"
    factors = [f"class_weights.take({classes}, mode='clip')"] if node["weighted"] else []
    if node["ignore"] is not None:
        factors.append(f"({classes} != {node['ignore']}).astype({t.instance.dtype!r})")
    return " * ".join(factors)


def binary_cross_entropy(t: GluonModel, node: Node) -> None:
    if node["smoothing"]:
        raise Unsupported("Gluon's binary cross-entropy has no label smoothing")
    is_mean = node["reduction"] == "mean"
    arguments, constants = "target", {}
    if node["positive_weight"] != 1:
        if t.release.number < (1, 5):
            raise Unsupported("this release of MXNet cannot weight the positive class")
        shape = (1,) * (node.rank if is_mean else 2)
        constants["pos_weight"] = t.array(f"np.full({shape}, {node['positive_weight']})")
        arguments += ", None, pos_weight"
    loss = call("SigmoidBinaryCrossEntropyLoss", from_sigmoid=not node["logits"])
    _loss(t, node, loss, arguments, "{}" if is_mean else "{}.reshape((-1, 1))", node.fixed_shape, **constants)


def element_loss(code: str) -> Builder:
    """Return a builder for a loss of single elements. The code is filled in as by `template`."""

    def build(t: GluonModel, node: Node) -> None:
        rows = "{}" if node["reduction"] == "mean" else "{}.reshape((-1, 1))"
        _loss(t, node, fill(code, node), "target", rows, node.fixed_shape)

    return build


def hinge_loss(t: GluonModel, node: Node) -> None:
    element_loss("SquaredHingeLoss()" if node["squared"] else "HingeLoss()")(t, node)


def smooth_l1_loss(t: GluonModel, node: Node) -> None:
    element_loss("HuberLoss(rho={beta})" if node["beta"] else "L1Loss()")(t, node)


def _loss(
    t: GluonModel,
    node: Node,
    loss: str,
    arguments: str,
    rows: str,
    shape: Sequence[int | None],
    sample_weight: str = "",
    **constants: str,
) -> None:
    """Emit a loss whose terms have this `shape`.

    Gluon's losses give the mean of each sample. Where single terms are wanted, `rows` makes a sample of each.
    """
    if node["reduction"] == "mean" and sample_weight:
        after = "({}.sum() / sample_weight.sum()).reshape((1,))"
    elif node["reduction"] != "none":
        after = f"{{}}.{node['reduction']}().reshape((1,))"
    elif shape.count(None) > 1:
        raise Unimplemented("the adapter cannot reshape the terms of a loss if several axes vary in size")
    else:
        after = f"{{}}.reshape({tuple(size or -1 for size in shape)})"
    body = [f"sample_weight = {sample_weight}"] if sample_weight else []
    body += t.applying(f"self.loss(x, {arguments}{', sample_weight' if sample_weight else ''})", Around(rows, after))
    t.hybrid_block(node, body, {"loss": f"mx.gluon.loss.{loss}"}, constants)


def sequential(t: GluonModel, node: Node) -> None:
    t.emit(f"{node.symbol} = nn.{'Hybrid' if t.hybrid else ''}Sequential()")
    t.emit(call(f"{node.symbol}.add", *(child.symbol for child in node.children)))


def module(t: GluonModel, node: Node) -> None:
    members = {child.symbol: child.symbol for child in node.children}
    body = ["y = x", *(f"y = self.{child.symbol}(y)" for child in node.children)]
    body += ["return x + y" if node.kind == "residual" else "return y"]
    if t.hybrid:
        t.hybrid_block(node, body, members)
    else:
        t.block(node, "nn.Block", members, ["def forward(self, x):"], body)


def layer_norm(t: GluonModel, node: Node) -> None:
    around, axis, size = operators.one_axis(node)
    layer = call("nn.LayerNorm", axis=axis, **_options(node), in_channels=size)
    t.layer(node, layer, around, gamma=operators.flat_weight(node, "gamma"), beta=operators.flat_weight(node, "beta"))


def instance_norm(t: GluonModel, node: Node) -> None:
    _require_numpy_form(t, "InstanceNorm")
    options = {**_options(node), "scale": node["scale"]}  # off by default, unlike in the other layers
    layer = call("nn.InstanceNorm", axis=node["axis"], **options, in_channels=operators.channels(node))
    t.layer(node, layer, gamma="gamma", beta="beta")


def group_norm(t: GluonModel, node: Node) -> None:
    operators.require_group_norm(t, node)
    _require_numpy_form(t, "GroupNorm")
    size = {"in_channels": operators.channels(node)} if t.release.number >= (2,) else {}
    layer = call("nn.GroupNorm", str(node["groups"]), **_options(node), **size)
    t.layer(node, layer, operators.with_positions(node), gamma="gamma", beta="beta")


def _options(node: Node) -> dict[str, Any]:
    return {**node.argument("epsilon", "epsilon"), **{key: False for key in ("center", "scale") if not node[key]}}


def _require_numpy_form(t: GluonModel, layer: str) -> None:
    if t.release.numpy_style and t.release.number < (2,):
        raise Unsupported(f"before 2.0, MXNet has no {layer} for NumPy-style arrays")


def conv(t: GluonModel, node: Node) -> None:
    around, pad, kernel = operators.convolution(t, node)
    name = f"nn.Conv{node.rank - 2}D"
    options = {"strides": tuple(node["stride"]), "padding": pad, "dilation": tuple(node["dilation"])}
    if node.kind == "conv_transpose":
        name, options["output_padding"] = f"{name}Transpose", tuple(node["output_padding"])
    sizes = str(node["filters"]), str(tuple(node["kernel"]))
    layer = call(
        name, *sizes, **options, groups=node["groups"], use_bias=node["bias"], in_channels=operators.channels(node)
    )
    t.layer(node, layer, around, kernel=kernel, bias="bias")
    if t.release.number >= (2,):  # it ignores `in_channels`, and would have no kernel until its first call
        *window, inputs, outputs = node.weights["kernel"].shape
        shape = (outputs, inputs, *window) if node.kind == "conv" else (inputs, outputs, *window)
        t.emit(f"{t.path(node.weights['kernel'])}.shape = {shape}")


def pool(t: GluonModel, node: Node) -> None:
    if operators.has_same_pool(t, node):
        operators.same_pool(t, node)
        return
    around, pad, layout = operators.pooling(t, node)
    options = {"strides": tuple(node["stride"]), "padding": pad, "ceil_mode": node["ceil"], **layout}
    if node.kind == "avg_pool":
        options.update(node.argument("count_padding", "count_include_pad"))
    t.layer(node, call(_class_of(node), str(tuple(node["window"])), **options), around)


def global_pool(t: GluonModel, node: Node) -> None:
    around, layout = operators.pool_layout(t, node)
    t.layer(
        node, call(_class_of(node), **layout), around._replace(after=f"{{}}.reshape((-1, {operators.channels(node)}))")
    )


def _class_of(node: Node) -> str:
    return f"nn.{node.kind.title().replace('_', '')}{node.rank - 2}D"


def embedding(t: GluonModel, node: Node) -> None:
    operators.require_embedding(node)
    t.emit(f"{node.symbol} = {call('nn.Embedding', str(node['rows']), str(node['units']), dtype=t.instance.dtype)}")
    t.bind(node, table="weight")


def recurrent(t: GluonModel, node: Node) -> None:
    """Emit a fused layer. These always have two biases. What the case lacks of them stays at zero."""
    reverse = node["direction"] == "reverse"
    if node.kind == "gru" and not node["reset_after"]:
        raise Unsupported("MXNet's GRU always resets after the recurrent product")
    if node["lengths"] and (reverse or t.release.number < (1, 5)):
        raise Unsupported("MXNet's recurrent layers take lengths from 1.5 on, and never for a reverse pass alone")
    options = {"layout": "NTC", "bidirectional": node["direction"] == "both", "input_size": node.input_shape[-1]}
    if node["lengths"]:
        options["use_sequence_length"] = True
    if node["layers"] > 1:
        options["num_layers"] = node["layers"]
    if node.kind == "rnn":
        options["activation"] = node["activation"]
    layer = call(f"mx.gluon.rnn.{node.kind.upper()}", str(node["units"]), **options)
    t.hybrid_block(node, _recurrent_body(t, node), {"layer": layer})
    places = _separate(t, node) if t.release.number < (2,) else _joined(t, node)
    t.bind(node, **places, initial_h="initial_h", initial_c="initial_c")


def _recurrent_body(t: GluonModel, node: Node) -> list[str]:
    flip = t.legacy("reverse", "{}", axis=1)
    around = Around(flip, flip) if node["direction"] == "reverse" else BARE
    if node["initial_state"]:
        states = "[initial_h, initial_c]" if node.kind == "lstm" else "[initial_h]"
    elif node["sequences"] and not node["lengths"] and not node["return_state"]:
        return t.applying("self.layer(x)", around)  # without initial states, it returns no final ones
    elif t.hybrid and t.release.number < (2,):  # a symbol has no shape, and 0 stands for an unknown size
        states = f"self.layer.begin_state({node.fixed_shape[0] or 0}, F.zeros, dtype={t.instance.dtype!r})"
    elif t.hybridized and node.fixed_shape[0] is None:
        raise Unimplemented("a traced block would keep the first batch size for the zeros of its initial state")
    else:
        states = f"self.layer.begin_state(x.shape[0], dtype={t.instance.dtype!r})"
    if node["sequences"]:
        outputs = around.after.format("y")
    else:
        last = t.legacy("slice_axis", "states[0]", axis=0, begin=-len(node["prefixes"][0]), end=None)
        outputs = (
            f"{last if node['layers'] > 1 else 'states[0]'}.transpose((1, 0, 2)).reshape((-1, {node.output_shape[-1]}))"
        )
    if node["return_state"]:
        outputs += ", *states"
    lengths = ", lengths" if node["lengths"] else ""
    return [*t.preparing(around), f"y, states = self.layer(x, {states}{lengths})", f"return {outputs}"]


def _prefixes(node: Node) -> list[str]:
    return [prefix for prefixes in node["prefixes"] for prefix in prefixes]


def _has_second_bias(node: Node) -> bool:
    return node.kind == "gru" and bool(node["recurrent_bias"])


def _refuse_training(t: GluonModel) -> None:
    if t.instance.has("fit", "update"):
        raise Unimplemented("MXNet would also train a bias that the case does not have")


def _separate(t: GluonModel, node: Node) -> dict[str, Weight]:
    """Place the weights as before 2.0, in a parameter each."""
    places, gates = {}, 2 * node["units"]
    if _has_second_bias(node):
        _refuse_training(t)
    sides = "lr" if node["direction"] == "both" else "l"
    stems = [f"layer.{side}{depth}" for depth in range(node["layers"]) for side in sides]
    for prefix, stem in zip(_prefixes(node), stems):
        places[f"{prefix}kernel"] = Weight(f"{stem}_i2h_weight").transposed()
        places[f"{prefix}recurrent_kernel"] = Weight(f"{stem}_h2h_weight").transposed()
        places[f"{prefix}bias"] = Weight(f"{stem}_i2h_bias")
        places[f"{prefix}recurrent_bias"] = Weight(f"{stem}_h2h_bias", f"np.pad({{}}, ({gates}, 0))", f"{{}}[{gates}:]")
        for part, present in (("i2h", node["bias"]), ("h2h", _has_second_bias(node))):
            if not present:
                t.emit(f"{node.symbol}.{stem}_{part}_bias.grad_req = 'null'")
    return places


def _joined(t: GluonModel, node: Node) -> dict[str, Weight]:
    """Place the weights as from 2.0 on, in one vector: each direction's two kernels, then each one's two biases."""
    _refuse_training(t)
    node.covered("bias", "recurrent_bias")  # they show in which weights there are
    units = node["units"]
    width = node.weights["kernel"].shape[1]
    kernels = [prefix + name for prefix in _prefixes(node) for name in ("kernel", "recurrent_kernel")]
    parts = [(name, node.weights[name].shape[0] * width) for name in kernels]
    for prefix in _prefixes(node):
        parts += [(f"{prefix}bias", width), ("", width - units), (f"{prefix}recurrent_bias", units)]
    pieces, cuts, start = [], {}, 0
    for name, size in parts:
        tensor = node.weights.get(name)
        pieces.append(f"{tensor.data}.T.ravel()" if tensor else f"np.zeros({size})")
        if tensor:
            cuts[name] = f"{{}}[{start}:{start + size}].reshape({tensor.shape[::-1]}).T"
        start += size
    t.require_alike(node, *cuts)
    t.emit(f"{node.symbol}.layer.rnn_param.shape = ({start},)")
    joined = f"np.concatenate([{', '.join(pieces)}])"
    return {name: Weight("layer.rnn_param", joined, cut) for name, cut in cuts.items()}


BUILDERS: dict[str, Builder] = {
    **operators.BUILDERS,
    "avg_pool": pool,
    "batch_norm": refusing(
        template(
            "nn.BatchNorm(axis={axis}, {decay:momentum}, {epsilon:epsilon}, {center:center?}, {scale:scale?}, "
            "{frozen:use_global_stats?}, in_channels={channels})",
            **{name: name for name in ("gamma", "beta", "running_mean", "running_var")},
        ),
        **operators.BATCH_NORM_LACKS,
    ),
    "binary_cross_entropy": binary_cross_entropy,
    "conv": refusing(conv, padding_mode="MXNet's convolutions pad with zeros"),
    "conv_transpose": conv,
    "cross_entropy": cross_entropy,
    "dense": template(
        "nn.Dense({units}, use_bias={bias}, flatten=False, in_units={features})",
        kernel=Weight("weight").transposed(),
        bias="bias",
    ),
    "dropout": template("nn.Dropout({rate})", setup="mx.random.seed(0)"),
    "embedding": embedding,
    "flatten": template("nn.Flatten()"),
    "gelu": gelu,
    "global_avg_pool": global_pool,
    "global_max_pool": global_pool,
    "group_norm": group_norm,
    "gru": recurrent,
    "hinge_loss": hinge_loss,
    "huber_loss": element_loss("HuberLoss(rho={delta}, weight={delta})"),
    "instance_norm": instance_norm,
    "l1_loss": element_loss("L1Loss()"),
    "layer_norm": layer_norm,
    "lstm": recurrent,
    "max_pool": pool,
    "module": module,
    "mse_loss": element_loss("L2Loss(weight=2)"),  # it halves the square
    "relu": template("nn.Activation('relu')"),
    "residual": module,
    "rnn": recurrent,
    "sequential": sequential,
    "sigmoid": template("nn.Activation('sigmoid')"),
    "silu": silu,
    "smooth_l1_loss": smooth_l1_loss,
    "soft_margin_loss": element_loss("LogisticLoss()"),
    "tanh": template("nn.Activation('tanh')"),
}
