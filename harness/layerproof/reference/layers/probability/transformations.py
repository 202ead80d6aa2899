"""Transformations: maps with an inverse and the logarithm of their slope, alone and in a chain."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Literal, Self

import numpy as np
from pydantic import model_validator

from layerproof.catalogue.dtypes import Array
from layerproof.catalogue.tensors import Shape, unit_draws
from layerproof.documents.records import Integer, Invalid, about
from layerproof.reference.array import Noisy
from layerproof.reference.layer import Call
from layerproof.reference.layers.probability import special as f
from layerproof.reference.layers.probability.parameters import LOCATION, Parameter, Parametric
from layerproof.reference.operations import sigmoid, softmax, softplus

Weights = Mapping[str, Noisy]
Bijection = Literal["affine", "exp", "power", "sigmoid"]
Links = Annotated[
    tuple[Bijection, ...],
    about("Applied in this order. Each one's weights end with its place, as in `factor2`", min_length=1, max_length=8),
]
_PARAMETERS = {
    "affine": {"shift": LOCATION, "factor": Parameter("nonzero", 0.5, 2.0)},
    "power": {"exponent": Parameter("nonzero", 0.5, 2.5)},
}


@dataclass(frozen=True)
class Link:
    """One map, with the ending of its weights' names."""

    kind: str
    suffix: str = ""

    def parameters(self) -> dict[str, Parameter]:
        return {name + self.suffix: parameter for name, parameter in _PARAMETERS.get(self.kind, {}).items()}

    def described(self) -> dict[str, Any]:
        return {"kind": self.kind, "parameters": {name: name + self.suffix for name in _PARAMETERS.get(self.kind, {})}}

    def slope_sign(self, w: Weights) -> Array:
        signed = {"affine": "factor", "power": "exponent"}.get(self.kind)
        return np.sign(w[signed + self.suffix].exact) if signed else np.ones(())

    def forward(self, w: Weights, x: Noisy) -> Noisy:
        match self.kind:
            case "affine":
                return w["shift" + self.suffix] + w["factor" + self.suffix] * x
            case "power":
                return f.power(x, w["exponent" + self.suffix])
            case "softmax":
                return softmax(x, -1)
        return {"exp": Noisy.exp, "sigmoid": sigmoid, "abs": f.absolute}[self.kind](x)

    def inverse(self, w: Weights, y: Noisy) -> Noisy:
        """Of the many for `softmax` and `abs`: the logarithm, and the positive one."""
        match self.kind:
            case "affine":
                return (y - w["shift" + self.suffix]) / w["factor" + self.suffix]
            case "power":
                return f.power(y, 1 / w["exponent" + self.suffix])
            case "abs":
                return y
        return f.logit(y) if self.kind == "sigmoid" else f.ln(y)

    def log_det(self, w: Weights, x: Noisy) -> Noisy:
        match self.kind:
            case "affine":
                return f.absolute(w["factor" + self.suffix]).log()
            case "power":
                exponent = w["exponent" + self.suffix]
                return f.absolute(exponent).log() + exponent * f.ln(x) - f.ln(x)
        return x if self.kind == "exp" else -softplus(-x) - softplus(x)


@dataclass(frozen=True)
class Chain:
    links: Sequence[Link]

    @classmethod
    def of(cls, kinds: Sequence[str]) -> Self:
        return cls([Link(kind, str(place)) for place, kind in enumerate(kinds, 1)])

    def parameters(self) -> dict[str, Parameter]:
        return {name: parameter for link in self.links for name, parameter in link.parameters().items()}

    def forward(self, w: Weights, x: Noisy) -> Noisy:
        for link in self.links:
            x = link.forward(w, x)
        return x

    def inverse(self, w: Weights, y: Noisy) -> Noisy:
        for link in reversed(self.links):
            y = link.inverse(w, y)
        return y

    def log_det(self, w: Weights, x: Noisy) -> Noisy:
        total = x.constant(np.zeros(x.shape))
        for link in self.links:
            total, x = total + link.log_det(w, x), link.forward(w, x)
        return total


class Transformation(Parametric):
    method: Annotated[
        Literal["forward", "inverse", "log_det", "inverse_log_det"],
        about("What the output is. A `log_det` is that of the absolute slope at the input"),
    ] = "forward"

    @property
    def chain(self) -> Chain:
        return Chain([Link(self.kind.removesuffix("_transform"))])

    @property
    def summed_axes(self) -> int:
        return 0

    @property
    def logarithmic(self) -> bool:
        return self.method.endswith("log_det")

    @property
    def default_input_shape(self) -> Shape:
        return (5, *self.batch)

    def parameters(self) -> Mapping[str, Parameter]:
        return self.chain.parameters()

    def output_shape(self, shape: Shape) -> Shape:
        if self.with_batch(shape, self.batch) != shape or self.summed_axes > len(shape):
            raise Invalid(f"the input's shape {list(shape)} lacks axes of the batch or the event", "Add them.")
        return shape[: len(shape) - self.summed_axes] if self.logarithmic else shape

    def resolved(self, shape: Shape) -> dict[str, Any]:
        chain = [link.described() for link in self.chain.links]
        return {"distribution": None, "other": None, "chain": chain, "event_axes": self.summed_axes}

    def default_input(self, values: Mapping[str, Array], shape: Shape) -> Array:
        draws = unit_draws(len(self.kind), int(np.prod(shape))).reshape(shape)
        x = f.plain(0.25 + 2 * draws if self.chain.links[0].kind == "power" else 3 * draws - 1.5)
        weights = {name: f.plain(array) for name, array in values.items()}
        with np.errstate(all="ignore"):
            return (self.chain.forward(weights, x) if self.method.startswith("inverse") else x).exact

    def check_input(self, x: Array, dtype: str) -> None:
        if not np.isfinite(x).all():
            raise Invalid("the input must be finite, and inside the map's domain", "Give other values or weights.")

    def forward(self, x: Noisy, call: Call) -> Noisy:
        y = self.answer(call.weights, x)
        if self.logarithmic:
            y = f.blurred(y, 2)
            y = y.sum(range(-self.summed_axes, 0)).reshape(self.output_shape(x.shape)) if self.summed_axes else y
        if np.isnan(y.exact).any():  # outside the map's domain
            call.undefined = np.isnan(y.exact)
        x.arithmetic.near_tie |= not np.isfinite(y.exact).all()
        return y

    def answer(self, w: Weights, x: Noisy) -> Noisy:
        if self.method == "inverse_log_det":
            return -self.chain.log_det(w, self.chain.inverse(w, x))
        y: Noisy = getattr(self.chain, self.method)(w, x)
        return y


class AffineTransform(Transformation):
    """`shift + factor x`."""

    kind: ClassVar = "affine_transform"

    event_axes: Annotated[Integer, about("The `log_det` is summed over so many last axes", ge=0, le=4)] = 0

    @property
    def summed_axes(self) -> int:
        return self.event_axes


class ExpTransform(Transformation):
    """`exp(x)`."""

    kind: ClassVar = "exp_transform"


class PowerTransform(Transformation):
    """`x^exponent`, for a positive x."""

    kind: ClassVar = "power_transform"


class SigmoidTransform(Transformation):
    """`1 / (1 + exp(-x))`."""

    kind: ClassVar = "sigmoid_transform"


class ManyToOne(Transformation):
    @model_validator(mode="after")
    def _has_no_determinant(self) -> Self:
        if self.logarithmic:
            raise Invalid("this map is not one to one, and has no `log_det`", "Choose another method.", "method")
        return self


class SoftmaxTransform(ManyToOne):
    """The softmax over the last axis. Its inverse is the logarithm."""

    kind: ClassVar = "softmax_transform"


class AbsTransform(ManyToOne):
    """`|x|`. Its inverse is the positive one."""

    kind: ClassVar = "abs_transform"


class ComposedTransform(Transformation):
    """Several maps in a row, by the framework's own composition."""

    kind: ClassVar = "composed_transform"

    transforms: Links = ("affine", "exp")

    @property
    def chain(self) -> Chain:
        return Chain.of(self.transforms)
