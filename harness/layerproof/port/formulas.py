"""Recognizing a tensor as a short formula over others, from a sample of its elements."""

import itertools
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from layerproof.port.noise import Values


def _sigmoid(x: Values) -> Values:
    return np.asarray(0.5 * (1 + np.tanh(x / 2)))


def _gelu(x: Values) -> Values:
    from scipy.special import ndtr

    return np.asarray(x * ndtr(x))


FUNCTIONS: dict[str, Callable[[Values], Values]] = {
    "": lambda x: x,
    "relu": lambda x: np.maximum(x, 0),
    "relu6": lambda x: np.clip(x, 0, 6),
    "sigmoid": _sigmoid,
    "tanh": np.tanh,
    "silu": lambda x: x * _sigmoid(x),
    "gelu": _gelu,
    "gelu_tanh": lambda x: 0.5 * x * (1 + np.tanh((2 / np.pi) ** 0.5 * (x + 0.044715 * x**3))),
    "elu": lambda x: np.where(x > 0, x, np.expm1(np.minimum(x, 0))),
    "softplus": lambda x: np.logaddexp(0, x),
    "hard_silu": lambda x: x * np.clip(x + 3, 0, 6) / 6,
    **{f"leaky_relu_{slope}": lambda x, s=slope: np.maximum(x, s * x) for slope in (0.01, 0.1, 0.2, 0.3)},
    "exp": np.exp,
}


@dataclass(frozen=True)
class Formula:
    function: str
    terms: tuple[str, ...]
    operator: str = ""

    def __str__(self) -> str:
        inner = f" {self.operator} ".join(self.terms)
        return f"{self.function}({inner})" if self.function else inner


def _bases(known: Mapping[str, Values]) -> Iterator[tuple[tuple[str, ...], str, Values]]:
    yield from (((name,), "", values) for name, values in known.items())
    for (a, x), (b, y) in itertools.combinations(known.items(), 2):
        yield from (((a, b), "+", x + y), ((a, b), "*", x * y), ((a, b), "-", x - y), ((b, a), "-", y - x))


def recognized(sample: Values, known: Mapping[str, Values], close: Callable[[Values, Values], bool]) -> Formula | None:
    """The shortest formula, over the tensors that come first in `known`."""
    with np.errstate(all="ignore"):
        for _, bases in itertools.groupby(_bases(known), key=lambda base: len(base[0])):
            for (name, function), (terms, operator, values) in itertools.product(FUNCTIONS.items(), list(bases)):
                if close(function(values[:16]), sample[:16]) and close(function(values), sample):
                    return Formula(name, terms, operator)
    return None


def affine(got: Values, expected: Values, close: Callable[[Values, Values], bool]) -> tuple[float, float] | None:
    """The factor and the offset that turn `expected` into `got`."""
    if not (np.isfinite(got).all() and np.isfinite(expected).all() and len(np.unique(expected)) > 3):
        return None
    factor, offset = np.polyfit(expected, got, 1)
    if close(expected * factor, got):
        offset = 0
    return (float(factor), float(offset)) if close(expected * factor + offset, got) else None
