"""Keras-MXNet's code for each layer and container."""

from __future__ import annotations

from typing import Any, Iterable

from layerproof_kit import Builder, Instance, Node, Translator, Unimplemented, Unsupported, Weight, call, unsupported

_NORMALIZATIONS = ("normalization", "layer_norm", "rms_norm", "group_norm", "instance_norm", "local_response_norm")
_TRANSFORMER = ("attention", "multi_head_attention", "rotary_embedding", "swiglu", "geglu", "glu", "quantized_linear")
_ABSENT = (*_NORMALIZATIONS, *_TRANSFORMER, "gelu", "silu", "cached_attention", "quantized_conv", "fake_quantize")
_LATENT = """
    class Latent(keras.layers.Layer):
        def __init__(self, noise, strength, **options):
            super().__init__(**options)
            self.noise, self.strength = noise, strength
            # A K.constant here would differ between the graphs for training and inference, which the backend refuses.
            self.fixed = self.add_weight("noise", (len(noise),), initializer=lambda _: np.array(noise), trainable=False)

        def call(self, x):
            size, leading = len(self.noise), (slice(None),) * (K.ndim(x) - 1)
            mean, log_scale = x[(*leading, slice(0, size))], x[(*leading, slice(size, 2 * size))]
            scale = K.exp(log_scale)
            self.add_loss(K.sum((mean * mean + scale * scale - 1) / 2 - log_scale) * self.strength, inputs=x)
            return mean + scale * self.fixed

        def compute_output_shape(self, shape):
            return (*shape[:-1], len(self.noise))

        def get_config(self):
            return dict(super().get_config(), noise=self.noise, strength=self.strength)
"""


class KerasMxnetModel(Translator):
    """The part of the translator that builders use."""

    def __init__(self, instance: Instance) -> None:
        super().__init__(instance)
        self.custom: dict[str, None] = {}  # the names of the custom classes, which loading needs

    def batch_shape(self, node: Node) -> tuple[int | None, ...]:
        """Return the input's shape, with the batch's size left open unless a BatchNorm has its channels there."""
        norms = [layer for layer in self.instance.nodes.values() if layer.kind == "batch_norm"]
        needed = any(layer["axis"] % layer.rank == 0 for layer in norms)
        return (node.fixed_shape[0] if needed else None, *node.fixed_shape[1:])

    def custom_class(self, name: str, code: str) -> str:
        self.once(code)
        self.custom[name] = None
        return name


def batch_norm(t: KerasMxnetModel, node: Node) -> None:
    if not node["track"]:
        raise Unsupported("Keras's BatchNormalization always keeps running statistics")
    if node["cumulative"]:
        raise Unsupported("Keras's BatchNormalization has no cumulative average")
    if node["mask"]:
        raise Unsupported("Keras 2.2's BatchNormalization takes no mask")
    options = {"axis": node["axis"], **node.argument("decay", "momentum"), **node.argument("epsilon", "epsilon")}
    options.update({key: False for key in ("center", "scale") if not node[key]})
    layer = "keras.layers.BatchNormalization"
    if node["frozen"] and not any(tensor.needs_grad for tensor in node.weights.values()):
        options["trainable"] = False
    elif node["frozen"]:
        # `trainable=False` would freeze gamma and beta as well, and this backend ignores `training=False`.
        layer = t.custom_class(
            "FrozenBatchNormalization",
            """
            class FrozenBatchNormalization(keras.layers.BatchNormalization):
                def call(self, x):
                    weights = self.gamma, self.beta, self.moving_mean, self.moving_variance
                    return K.mxnet_batchnorm(x, *weights, axis=self.axis, epsilon=self.epsilon, use_global_stats=True)
            """,
        )
    _emit(t, node, layer, **options)
    t.bind(node, gamma="gamma", beta="beta", running_mean="moving_mean", running_var="moving_variance")


def dense(t: KerasMxnetModel, node: Node) -> None:
    if t.instance.dtype == "float16":
        raise Unsupported("MXNet has no float16 matrix product on the CPU")
    _emit(t, node, "keras.layers.Dense", units=node["units"], use_bias=node["bias"])
    t.bind(node, kernel="kernel", bias="bias")


def conv(t: KerasMxnetModel, node: Node) -> None:
    layer, options, kernel = _convolution(node)
    options.update(kernel_size=tuple(node["kernel"]), strides=tuple(node["stride"]), use_bias=node["bias"])
    options.update(dilation_rate=tuple(node["dilation"]), data_format=_data_format(node))
    if node["axis"] == 1:  # this backend then keeps the kernel in MXNet's layout
        lead = (node.rank - 2, node.rank - 1) if layer == "DepthwiseConv2D" else (node.rank - 1, node.rank - 2)
        kernel = kernel.transposed(*lead, *range(node.rank - 2))
    same = node["padding"] == "same" or node.is_measured("padding")
    if same or not any(map(any, node["pads"])):
        _emit(t, node, f"keras.layers.{layer}", **options, **(node.argument("padding", "padding") if same else {}))
        t.bind(node, kernel=kernel, bias="bias")
    else:
        _chain(t, node, [*_zero_padding(node), call(f"keras.layers.{layer}", **options)])
        t.bind(node, kernel=kernel._replace(path=f"layers[-1].{kernel.path}"), bias="layers[-1].bias")


def _convolution(node: Node) -> tuple[str, dict[str, Any], Weight]:
    """Return the class, its argument for the number of filters, and its kernel with the channels last."""
    groups, filters = node["groups"], node["filters"]
    if node["depthwise"] and node.rank == 4:
        theirs = (*node["kernel"], groups, filters // groups)
        kernel = Weight("depthwise_kernel").reshaped(node.weights["kernel"].shape, theirs)
        return "DepthwiseConv2D", {"depth_multiplier": filters // groups}, kernel
    if groups > 1:
        raise Unsupported("Keras 2.2 has no grouped convolution but the depthwise one over two axes")
    return f"Conv{node.rank - 2}D", {"filters": filters}, Weight("kernel")


def _zero_padding(node: Node) -> list[str]:
    pads = tuple(map(tuple, node["pads"]))
    if node.rank > 3:
        return [call(f"keras.layers.ZeroPadding{node.rank - 2}D", padding=pads, data_format=_data_format(node))]
    swap = ["keras.layers.Permute((2, 1))"] if node["axis"] == 1 else []  # ZeroPadding1D has no data_format
    return [*swap, call("keras.layers.ZeroPadding1D", padding=pads[0]), *swap]


def _data_format(node: Node) -> str:
    return "channels_first" if node["axis"] == 1 else "channels_last"


def flatten(t: KerasMxnetModel, node: Node) -> None:
    if node.rank < 3:
        raise Unsupported("Keras 2.2's Flatten takes inputs of rank 3 or more")
    _emit(t, node, "keras.layers.Flatten")


def sequential(t: KerasMxnetModel, node: Node) -> None:
    """Emit a Sequential and build it. An InputLayer would be left out of a saved file, which then cannot be loaded."""
    _emit(t, node, "keras.models.Sequential", f"[{', '.join(child.symbol for child in node.children)}]")
    t.emit(f"{node.symbol}.build({t.batch_shape(node)})")


def module(t: KerasMxnetModel, node: Node) -> None:
    """Emit a nested functional model, since a custom layer of Keras 2.2 does not track its children's weights."""
    _chain(t, node, (child.symbol for child in node.children))


def _chain(t: KerasMxnetModel, node: Node, layers: Iterable[str]) -> None:
    t.emit(f"start = end = {call('keras.Input', batch_shape=t.batch_shape(node), name=f'{node.symbol}_input')}")
    t.emit(*(f"end = {layer}(end)" for layer in layers))
    _emit(
        t, node, "keras.models.Model", "start", "keras.layers.add([start, end])" if node.kind == "residual" else "end"
    )


def _emit(t: KerasMxnetModel, node: Node, layer: str, *arguments: str, **options: Any) -> None:
    """Emit a layer with a name, by which it can be found in a loaded model."""
    t.emit(f"{node.symbol} = {call(layer, *arguments, **options, name=node.symbol)}")


def latent(t: KerasMxnetModel, node: Node) -> None:
    if node.inputs:
        raise Unimplemented("the adapter cannot feed `noise`, since each input of a Keras model has a batch axis")
    noise = f"{node.constants['noise'].data}.tolist()"
    _emit(t, node, t.custom_class("Latent", _LATENT), noise, strength=node["strength"])


BUILDERS: dict[str, Builder] = {
    **{kind: unsupported(f"Keras 2.2 has no `{kind}` layer") for kind in _ABSENT},
    "batch_norm": batch_norm,
    "conv": conv,
    "dense": dense,
    "flatten": flatten,
    "latent": latent,
    "module": module,
    "relu": lambda t, node: _emit(t, node, "keras.layers.Activation", activation="relu"),
    "residual": module,
    "sequential": sequential,
    "tanh": lambda t, node: _emit(t, node, "keras.layers.Activation", activation="tanh"),
}
