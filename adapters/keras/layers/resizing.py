"""Resizing, which Keras and TensorFlow spread over three APIs."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from layerproof_kit import Node, Unsupported, call
from layers.wrapping import around, custom, data_format, layer, moved, plain

if TYPE_CHECKING:
    from steps import Keras

_METHODS = {"nearest": "nearest", "linear": "bilinear", "cubic": "bicubic"}


def resize(t: Keras, node: Node) -> None:
    coordinates = node.argument("coordinates", "coordinates").get("coordinates", "half_pixel")
    factors = _whole_factors(node) if node["method"] == "nearest" and coordinates != "align_corners" else None
    if factors and (node.rank, coordinates) != (4, "half_pixel"):
        _repeat(t, node, factors)
    elif node.rank == 5:
        raise Unsupported("Keras resizes a volume only by repeating its elements")
    elif coordinates == "half_pixel":
        _resizing_layer(t, node)
    elif t.release.backend == "tensorflow":
        before, after = _as_images(t, node)
        options = {"method": _METHODS[node["method"]], "align_corners": coordinates == "align_corners"}
        y = call("tf.compat.v1.image.resize", before, str(_image_size(node)), **options)
        # By design it returns float32, whatever it gets.
        custom(t, node, [f"y = tf.cast({y}, x.dtype)", f"return {after}"])
    else:
        raise Unsupported(f"Keras has no resizing with {coordinates} coordinates")


def _whole_factors(node: Node) -> tuple[int, ...] | None:
    sizes = node.fixed_shape[2:] if node["axis"] == 1 else node.fixed_shape[1:-1]
    factors = tuple(new // old for old, new in zip(sizes, node["size"]) if old and new % old == 0)
    return factors if len(factors) == len(sizes) else None


def _repeat(t: Keras, node: Node, factors: tuple[int, ...]) -> None:
    if node.rank > 3:
        plain(t, node, f"UpSampling{node.rank - 2}D", size=factors, data_format=data_format(node))
    else:
        code, axis = layer(t, node, "UpSampling1D", size=factors[0]), node["axis"]
        around(
            t, node, code, (None, None, node.input_shape[axis]), moved(t, "x", 3, axis, -1), moved(t, "y", 3, -1, axis)
        )


def _resizing_layer(t: Keras, node: Node) -> None:
    if node["method"] == "cubic" and t.release.backend != "torch":
        raise Unsupported("with half-pixel coordinates, this backend's cubic kernel has a = -0.5")
    height, width = _image_size(node)
    options = {"height": height, "width": width, "interpolation": _METHODS[node["method"]]}
    if node.rank == 4 and t.release.has("layers.Resizing", "data_format"):
        plain(t, node, "Resizing", **options, data_format=data_format(node))
    else:
        shape = (None, None, None, node.input_shape[node["axis"]])
        around(t, node, layer(t, node, "Resizing", **options), shape, *_as_images(t, node))


def _image_size(node: Node) -> list[int]:
    return [1, *node["size"]][-2:]


def _as_images(t: Keras, node: Node) -> tuple[str, str]:
    """Code that turns `x` into images with their channels last, and `y` back. A line is an image of one row."""
    x = moved(t, "x", node.rank, node["axis"], -1)
    y = moved(t, "y" if node.rank == 4 else "y[:, 0]", node.rank, -1, node["axis"])
    return x if node.rank == 4 else f"{x}[:, None]", y


BUILDERS: dict[str, Any] = {"resize": resize}
