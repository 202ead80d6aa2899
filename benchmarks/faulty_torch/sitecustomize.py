"""Gives five of PyTorch's layers a fault each. Python imports it on starting if this folder is on PYTHONPATH."""

from typing import Any

from torch.nn import functional

_TILE = 32
_linear, _conv2d, _batch_norm = functional.linear, functional.conv2d, functional.batch_norm
_attention = functional.scaled_dot_product_attention


def linear(x: Any, weight: Any, bias: Any) -> Any:
    """The last tile of each sum is dropped."""
    return _linear(x[..., :-_TILE], weight[:, :-_TILE], bias)


def conv2d(x: Any, weight: Any, *options: Any) -> Any:
    return _conv2d(x, weight.flip(2, 3), *options)


def attention(query: Any, key: Any, value: Any, **options: Any) -> Any:
    """The last tile of keys is dropped."""
    return _attention(query, key[..., :-_TILE, :], value[..., :-_TILE, :], **options)


def _without_variance_term(x: Any, axes: tuple[int, ...], epsilon: float) -> Any:
    return (x - x.mean(axes, keepdim=True)) / (x.detach().var(axes, correction=0, keepdim=True) + epsilon).sqrt()


def layer_norm(x: Any, _: Any, weight: Any, bias: Any, epsilon: float) -> Any:
    return _without_variance_term(x, (-1,), epsilon) * weight + bias


def batch_norm(x: Any, mean: Any, variance: Any, weight: Any, bias: Any, *options: Any) -> Any:
    _batch_norm(x.detach(), mean, variance, weight, bias, *options)  # which moves the running statistics
    return _without_variance_term(x, (0, 2, 3), options[-1]) * weight[:, None, None] + bias[:, None, None]


vars(functional).update(
    linear=linear, conv2d=conv2d, scaled_dot_product_attention=attention, layer_norm=layer_norm, batch_norm=batch_norm
)
