"""ONNX's convolutions, pools, padding and resizing as our layers."""

import numpy as np

from tests.reference.onnx_nodes import Piece, require

_AUTO_PAD = {"SAME_UPPER": "same", "SAME_LOWER": "same_lower", "VALID": "valid"}


def _window(test, count):
    pads = test.take("pads", [0] * 2 * count)
    pairs = [list(pair) for pair in zip(pads[:count], pads[count:], strict=True)]
    return {
        "stride": test.take("strides", [1] * count),
        "dilation": test.take("dilations", [1] * count),
        "padding": _AUTO_PAD.get(test.take("auto_pad"), pairs),
    }


def convolution(test, layer):
    (x, kernel, bias), [y] = test.padded_inputs(3), test.outputs
    window = test.take("kernel_shape", list(kernel.shape[2:]))
    options = {**_window(test, len(window)), "kernel": window, "filters": y.shape[1], "groups": test.take("group", 1)}
    weights = {"kernel": np.moveaxis(kernel, (0, 1), (-1, -2) if layer == "conv" else (-2, -1))}
    options |= {"bias": bias is not None, "weights": weights if bias is None else {**weights, "bias": bias}}
    if layer == "conv_transpose":
        options["output_padding"] = test.take("output_padding", 0)
        if sizes := test.take("output_shape"):
            reach = (np.array(x.shape[2:]) - 1) * options["stride"] + (np.array(window) - 1) * options["dilation"] + 1
            options["output_padding"] = (sizes - reach).tolist()
    yield Piece(layer, options, x, y)


def pool(test, layer):
    test.take("storage_order")  # of the indices, which are not compared
    [x], y = test.inputs, test.outputs[0]
    if x.dtype == np.uint8:
        x, y = x.astype(np.float32), y.astype(np.float32)
    options = {**_window(test, x.ndim - 2), "window": test.take("kernel_shape"), "ceil": bool(test.take("ceil_mode"))}
    if layer == "avg_pool":
        options["count_padding"] = bool(test.take("count_include_pad"))
    yield Piece(layer, options, x, y)


def global_pool(test, layer):
    [y] = test.outputs
    yield Piece(layer, {}, *test.inputs, y.reshape(y.shape[:2]))


def resize(test):
    (x, _, scales, _), [y] = test.padded_inputs(4), test.outputs
    factors = (np.array(y.shape) / x.shape)[test.take("axes", slice(None))]
    scaled = {}
    if scales is not None and not np.array_equal(factors, scales):
        scaled["scale"] = scales[2:].tolist()
    require(test.take("keep_aspect_ratio_policy", "stretch") == "stretch" or len(set(factors)) == 1)
    method, coordinates = test.take("mode", "nearest"), test.take("coordinate_transformation_mode", "half_pixel")
    if method == "nearest":
        rounding = test.take("nearest_mode", "round_prefer_floor")
        if rounding == "round_prefer_floor" and coordinates != "asymmetric" and not scaled:
            x, y, rounding = np.flip(x), np.flip(y), "round_prefer_ceil"  # in a mirror, a tie goes the other way
        require(rounding == ("floor" if coordinates == "asymmetric" else "round_prefer_ceil"))
    yield Piece("resize", {"size": y.shape[2:], "method": method, "coordinates": coordinates, **scaled}, x, y)


def pad(test):
    """An added batch axis and channel axis make every padded axis a spatial one."""
    (x, pads, value, axes), [y] = test.padded_inputs(4), test.outputs
    pairs = np.zeros((x.ndim, 2), int)
    pairs[slice(None) if axes is None else axes] = pads.reshape(2, -1).T
    mode = test.take("mode")
    options = {"mode": {"edge": "replicate", "wrap": "circular"}.get(mode, mode), "value": float(value or 0)}
    added = max(3 - x.ndim, 2 - int(np.argmax(pairs.any(axis=1))), 0)
    x, y = (array[(None,) * added].astype(np.float32) for array in (x, y))
    yield Piece("pad", {**options, "pads": pairs[2 - added :].tolist()}, x, y)


def upsample(test):
    """For whole factors its `asymmetric` rule picks the same inputs as `half_pixel`, which has no ties there."""
    (x, scales), [y] = test.inputs, test.outputs
    require(test.take("mode", "nearest") == "nearest" and not (scales % 1).any())
    yield Piece("resize", {"size": (scales * x.shape)[2:].astype(int).tolist(), "method": "nearest"}, x, y)
