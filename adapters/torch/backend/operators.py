"""What kind of operation each ATen operator is, or how it is written in terms of others."""

from __future__ import annotations

import functools
import math
from typing import Any, Callable, Sequence

import torch
from torch._decomp import decomposition_table

from layerproof_kit.formula import Kind

_NAMES: dict[Kind, str] = {
    "move": """
        _to_copy _unsafe_index _unsafe_masked_index abs all amax amin aminmax any cat clamp clamp_max clamp_min clone
        constant_pad_nd copysign count_nonzero diag_embed diagonal_backward diagonal_scatter embedding equal fill flip
        fmax fmin gather hardtanh im2col index index_copy index_fill index_put index_select isinf isnan isneginf
        isposinf logical_and logical_not logical_or logical_xor masked_fill masked_scatter masked_select
        masked_scatter_backward max max_unpool2d max_unpool3d maximum median min minimum nanmedian neg nonzero
        nonzero_static put repeat roll scatter select_backward select_scatter slice_backward slice_scatter stack take
        tril triu where reflection_pad1d reflection_pad2d reflection_pad3d replication_pad1d replication_pad2d
        replication_pad3d upsample_nearest1d upsample_nearest2d upsample_nearest3d _upsample_nearest_exact1d
        _upsample_nearest_exact2d _upsample_nearest_exact3d pixel_shuffle pixel_unshuffle channel_shuffle
        alias_copy as_strided_copy diagonal_copy expand_copy narrow_copy permute_copy split_with_sizes_copy
        squeeze_copy t_copy transpose_copy unbind_copy unfold_copy unsqueeze_copy view_copy
    """,
    "add": "add",
    "subtract": "sub rsub",
    "multiply": "mul div reciprocal sqrt",
    "function": """
        acos acosh asin asinh atan atan2 atanh cosh cumprod digamma erf erfc erfinv expm1 hypot i0 ldexp lgamma log1p
        polygamma pow prod rsqrt sinh special_erfcx special_i0e special_i1 special_i1e special_log_ndtr special_ndtri
        special_modified_bessel_i0 special_modified_bessel_i1 special_modified_bessel_k0 special_modified_bessel_k1
        special_scaled_modified_bessel_k0 special_scaled_modified_bessel_k1 special_zeta
    """,
    "exp": "exp exp2",
    "log": "log log2 log10",
    "sigmoid": "sigmoid tanh",
    "periodic": "sin cos tan",
    "sum": """
        sum cumsum trace index_add scatter_add col2im unfold_backward embedding_dense_backward
        _unsafe_masked_index_put_accumulate avg_pool2d avg_pool3d avg_pool2d_backward avg_pool3d_backward
        _adaptive_avg_pool2d _adaptive_avg_pool3d _adaptive_avg_pool2d_backward _adaptive_avg_pool3d_backward
        max_pool2d_with_indices_backward max_pool3d_with_indices_backward adaptive_max_pool2d_backward
        adaptive_max_pool3d_backward reflection_pad1d_backward reflection_pad2d_backward reflection_pad3d_backward
        replication_pad1d_backward replication_pad2d_backward replication_pad3d_backward upsample_nearest1d_backward
        upsample_nearest2d_backward upsample_nearest3d_backward _upsample_nearest_exact1d_backward
        _upsample_nearest_exact2d_backward _upsample_nearest_exact3d_backward
    """,
    "product": "mm bmm mv dot vdot convolution convolution_backward",
    "comparison": "lt le gt ge",
    "equality": "eq ne",
    "staircase": "floor ceil round trunc sign sgn signbit",
    "order": """
        argmax argmin cummax cummin kthvalue sort topk max_pool2d_with_indices max_pool3d_with_indices
        adaptive_max_pool2d adaptive_max_pool3d
    """,
}
_KINDS = {name: kind for kind, names in _NAMES.items() for name in names.split()}
# These take only the shape and dtype of their tensor.
_LIKE = "empty_like full_like ones_like zeros_like new_empty new_empty_strided new_full new_ones new_zeros zero"
SHAPE_ONLY = frozenset(_LIKE.split())
# These round nothing, but their near-ties are not modelled.
_ON_GIVEN_VALUES = ("_unique2", "frexp", "mode", "nextafter", "searchsorted", "unique_consecutive", "unique_dim")
HIDDEN_VIEWS = ("_unsafe_view", "unsafe_split", "unsafe_split_with_sizes")  # their schemas do not say so


def name_of(operator: Any) -> str:
    return str(operator.overloadpacket.__name__)


def arguments_of(operator: Any, args: Any, kwargs: Any) -> dict[str, Any]:
    """Return a call's arguments by name, with the defaults."""
    parameters = operator._schema.arguments
    defaults = {parameter.name: parameter.default_value for parameter in parameters}
    return {**defaults, **{parameter.name: value for parameter, value in zip(parameters, args)}, **kwargs}


@functools.lru_cache(maxsize=None)
def is_composite(operator: Any) -> bool:
    """Return whether PyTorch itself computes this operator by calling others."""
    name = operator.name()
    has_kernel = functools.partial(torch._C._dispatch_has_kernel_for_dispatch_key, name)
    return torch._C._dispatch_has_kernel(name) and has_kernel("CompositeImplicitAutograd") and not has_kernel("CPU")


def is_random(operator: Any, arguments: dict[str, Any]) -> bool:
    is_off = arguments.get("train") is False or arguments.get("training") is False or arguments.get("dropout_p") == 0
    return torch.Tag.nondeterministic_seeded in operator.tags and not is_off


def kind_of(operator: Any, arguments: dict[str, Any], result: Any, is_given: bool) -> Kind | None:
    """Return the kind of a call whose first result is `result`, or None if it must be decomposed.

    If it `is_given`, no rounding has reached its operands.
    """
    name = name_of(operator)
    if operator.namespace != "aten" or arguments.get("rounding_mode"):
        return None
    if name == "_to_copy":
        source = arguments["self"]
        is_lossless = is_given and result.is_floating_point() and torch.equal(result.to(source), source)
        return "move" if is_lossless else _kind_of_cast(source.dtype, result.dtype)
    if name in _ON_GIVEN_VALUES and is_given:
        return "move"
    if name in ("max", "min", "median", "nanmedian") and "dim" in arguments:
        return "order"
    reduction = arguments.get("reduce")
    if name in ("scatter", "scatter_reduce", "index_reduce") and reduction:
        if reduction in ("amax", "amin"):
            return "move"
        return "function" if reduction in ("prod", "multiply") else "sum"
    if name in ("index_put", "_index_put_impl", "_unsafe_index_put", "put"):
        return "sum" if arguments["accumulate"] else "move"
    if name == "pow" and isinstance(arguments["exponent"], (int, float)) and arguments["exponent"] in (1, 2):
        return "multiply" if arguments["exponent"] == 2 else "move"
    if arguments.get("alpha", 1) != 1 or arguments.get("decimals"):
        return None
    if result.is_floating_point() and result.element_size() == 1 and _KINDS.get(name) != "move":
        return None  # arithmetic in float8
    return _KINDS.get(name)


def _kind_of_cast(source: Any, target: Any) -> Kind:
    if not source.is_floating_point or target in (source, torch.bool):
        return "move"
    if target.itemsize == 1 or not target.is_floating_point:
        return "staircase"
    return "move" if target.itemsize > source.itemsize else "cast"


def is_elementwise(operator: Any, kind: Kind) -> bool:
    # Some moves with this tag take a tensor that must have no axes.
    is_tagged = torch.Tag.pointwise in operator.tags and kind != "move"
    return is_tagged or name_of(operator) in ("_to_copy", "abs", "neg", "where")


def axes_of(operator: Any, arguments: dict[str, Any]) -> tuple[int, ...]:
    """Return the axes along which an operator of the kind `order` compares."""
    name = name_of(operator)
    if "pool" in name:
        return (-3, -2, -1) if "3d" in name else (-2, -1)
    return () if arguments["dim"] is None or not arguments["self"].ndim else (arguments["dim"],)


def breaks_ties(operator: Any, arguments: dict[str, Any]) -> bool:
    """Return whether PyTorch says which of two equal values this operator puts first."""
    return bool(arguments.get("stable")) or name_of(operator) not in ("sort", "topk", "kthvalue", "median", "nanmedian")


def reduced_format(operator: Any, tensor: Any) -> str | None:
    """Return `tf32` or `bf16` if the tensor's device is set to compute this float32 product in that format."""
    if tensor.dtype != torch.float32:
        return None
    backends: Any = torch.backends
    if name_of(operator).startswith("convolution"):
        settings = backends.cudnn.conv if tensor.is_cuda else backends.mkldnn.conv
    else:
        settings = backends.cuda.matmul if tensor.is_cuda else backends.mkldnn.matmul
    return settings.fp32_precision if settings.fp32_precision in ("tf32", "bf16") else None


def functional_form(operator: Any) -> Callable[..., Any] | None:
    """Return a function that returns what this operator writes in place or to `out`."""
    name = name_of(operator)
    if name == "copy_":
        return lambda target, source, non_blocking=False: source.expand(target.shape)
    if operator.namespace != "aten" or torch.Tag.nondeterministic_seeded in operator.tags:
        return None
    return getattr(torch.ops.aten, name if name.endswith("__") else name.rstrip("_"), None)


def decomposition_of(operator: Any, tensors: Sequence[Any]) -> Callable[..., Any] | None:
    """Return a function that computes the same from other operators. It may return NotImplemented."""
    if operator.namespace == "prims":  # which PyTorch's decompositions call
        return _PRIMITIVES.get(name_of(operator), getattr(operator, "impl_aten", None))
    if operator.namespace != "aten":
        return None
    if any(x.is_complex() for x in tensors):
        return _COMPLEX.get(name_of(operator))
    return _DECOMPOSITIONS.get(name_of(operator)) or decomposition_table.get(operator) or operator.decompose


# Where PyTorch has no decomposition, or one that hides a sum or a branch.


def _widened(x: Any) -> Any:
    return x.to(torch.promote_types(x.dtype, torch.float32))


def _mean(x: Any, dim: Any = None, keepdim: bool = False, *, dtype: Any = None) -> Any:
    total = _widened(x.to(dtype or x.dtype)).sum(dim, keepdim)
    return (total / (x.numel() // max(total.numel(), 1))).to(dtype or x.dtype)


def _var_mean(x: Any, dim: Any = None, *, correction: float | None = None, keepdim: bool = False) -> Any:
    wide = _widened(x)
    mean = wide.mean(dim, keepdim=True)
    squares = (wide - mean).square().sum(dim, keepdim)
    degrees = x.numel() // max(mean.numel(), 1) - (1 if correction is None else correction)
    return (squares / max(degrees, 0)).to(x.dtype), mean.reshape(squares.shape).to(x.dtype)


def _divide(a: Any, b: Any, *, rounding_mode: str = "floor") -> Any:
    quotient = a / b
    return quotient.floor() if rounding_mode == "floor" else quotient.trunc()


def _remainder(rounding_mode: str) -> Callable[..., Any]:
    def remainder(a: Any, b: Any) -> Any:
        a = a if torch.is_tensor(a) else torch.full_like(b, a)
        return a - _divide(_widened(a), b, rounding_mode=rounding_mode) * b

    return remainder


def _log_cumsum_exp(x: Any, dim: int) -> Any:
    wide = x.double()  # whose range needs no running maximum
    peak = wide.amax(dim, keepdim=True).nan_to_num(0.0, 0.0, 0.0) if x.numel() else 0.0
    return ((wide - peak).exp().cumsum(dim).log() + peak).to(x.dtype)


def _resize_backward(resize_axis: Callable[..., Any]) -> Callable[..., Any]:
    """Return the gradient of a resizing, from a function that resizes the last axis of a matrix."""

    def backward(gradient: Any, sizes: Any, input_shape: Any, align_corners: bool, *scales: float | None) -> Any:
        result = _widened(gradient)
        for before, after, scale in zip(input_shape[2:], sizes, (*scales, None, None, None)):
            identity = torch.eye(before, dtype=gradient.dtype, device=gradient.device)
            result = result.movedim(2, -1) @ _widened(resize_axis(identity, after, align_corners, scale)).T
        return result

    return backward


def _linear(x: Any, size: int, align_corners: bool, scale: float | None) -> Any:
    return torch.ops.aten.upsample_linear1d(x[None], [size], align_corners, scale)[0]


def _cubic(x: Any, size: int, align_corners: bool, scale: float | None) -> Any:
    return torch.ops.aten.upsample_bicubic2d(x[None, :, None], [1, size], align_corners, None, scale)[0, :, 0]


def _shrink_backward(gradient: Any, x: Any, threshold: float) -> Any:
    return torch.where(x.abs() <= threshold, 0, gradient)


_DECOMPOSITIONS: dict[str, Callable[..., Any]] = {
    "mean": _mean,
    "var_mean": _var_mean,
    "var": lambda *args, **kwargs: _var_mean(*args, **kwargs)[0],
    # The gradient reads the branch off the result, so a flipped branch must give a positive one.
    "relu": lambda x: torch.where(x <= 0, 0, x.abs()),
    "add": lambda a, b, alpha: a + b * alpha,
    "sub": lambda a, b, alpha: a - b * alpha,
    "rsub": lambda a, b, alpha: b - a * alpha,
    "index_add": lambda x, dim, index, source, *, alpha: x.index_add(dim, index, source * alpha),
    "addbmm": lambda x, a, b, *, beta=1, alpha=1: torch.bmm(a, b).sum(0) * alpha + (x * beta if beta else 0),
    "div": _divide,
    "floor_divide": _divide,
    "remainder": _remainder("floor"),
    "fmod": _remainder("trunc"),
    "round": lambda x, *, decimals: (_widened(x) * 10.0**decimals).round() / 10.0**decimals,
    "sinc": lambda x: torch.where(x == 0, 1, (math.pi * _widened(x)).sin() / (math.pi * _widened(x))),
    "logcumsumexp": _log_cumsum_exp,
    "hardshrink_backward": _shrink_backward,
    "softshrink_backward": _shrink_backward,
    "upsample_linear1d_backward": _resize_backward(_linear),
    "upsample_bilinear2d_backward": _resize_backward(_linear),
    "upsample_trilinear3d_backward": _resize_backward(_linear),
    "upsample_bicubic2d_backward": _resize_backward(_cubic),
}
_PRIMITIVES: dict[str, Callable[..., Any]] = {"convert_element_type": torch.Tensor.to}


# Complex numbers as pairs, as far as rotary embeddings need them.


def _parts(z: Any) -> tuple[Any, Any]:
    if not (torch.is_tensor(z) and z.is_complex()):
        return (z, 0.0) if torch.is_tensor(z) else (z.real, z.imag)
    real, imaginary = torch.view_as_real(z.conj() if z.is_conj() else z).unbind(-1)
    return real, -imaginary if z.is_conj() else imaginary


def _complex(real: Any, imaginary: Any) -> Any:
    return torch.view_as_complex(torch.stack(torch.broadcast_tensors(real, imaginary), -1).contiguous())


def _complex_product(first: Any, second: Any) -> Any:
    (a, b), (c, d) = _parts(first), _parts(second)
    return _complex(a * c - b * d, a * d + b * c)


_COMPLEX: dict[str, Callable[..., Any]] = {
    "complex": _complex,
    "polar": lambda radius, angle: _complex(radius * angle.cos(), radius * angle.sin()),
    "clone": lambda z, **_: _complex(*_parts(z)),
    "mul": _complex_product,
}
