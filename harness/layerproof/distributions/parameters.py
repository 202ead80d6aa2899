"""What distributions and transformations share: parameters with a domain, held as a layer's weights."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, ClassVar, Literal

import numpy as np

from layerproof.catalogue.dtypes import Array
from layerproof.catalogue.instance import Instance, Probe
from layerproof.catalogue.steps import Derivative, Fit
from layerproof.catalogue.tensors import Shape, Source, Uniform, unit_samples
from layerproof.catalogue.vocabulary import WeightSpec
from layerproof.distributions.special import plain
from layerproof.documents.document import Place
from layerproof.documents.records import Count, Invalid, about
from layerproof.reference.array import Noisy
from layerproof.reference.comparison import LOOSEST, MARGIN, Comparison, Expected, Mask
from layerproof.reference.layer import Layer, require_elements

Domain = Literal["real", "positive", "nonzero", "unit", "logits", "simplex", "triangular", "definite"]
DOMAINS: dict[Domain, str] = {
    "real": "finite",
    "positive": "above 0",
    "nonzero": "finite and not 0",
    "unit": "between 0 and 1",
    "logits": "finite or minus infinity, and not all the latter",
    "simplex": "probabilities that add up to 1 over the last axis",
    "triangular": "lower triangular, with a positive diagonal",
    "definite": "symmetric and positive definite",
}


class ParameterValues(dict[str, Noisy]):
    """A distribution's parameters by name, which formulas read as attributes."""

    def __getattr__(self, name: str) -> Noisy:
        return self[name]

    def without_noise(self) -> "ParameterValues":
        return ParameterValues((name, plain(value.exact)) for name, value in self.items())


@dataclass(frozen=True)
class Parameter:
    domain: Domain
    low: float = 0.0  # of its values where a case gives none
    high: float = 1.0
    event_rank: int = 0  # 1 for a vector and 2 for a matrix, whose axes have the layer's `size`

    def source(self, shape: Shape, seed: int) -> Source:
        if self.domain == "simplex":
            return simplex_points(shape, seed)
        if self.event_rank < 2:
            return Uniform(low=self.low, high=self.high)
        sixteenths = np.round(unit_samples(seed, math.prod(shape)).reshape(shape) * 16) / 16
        factor = np.tril(sixteenths - 0.5, -1) + np.eye(shape[-1]) * (sixteenths + 0.75)
        return np.asarray(factor if self.domain == "triangular" else factor @ factor.swapaxes(-1, -2))

    def holds(self, values: Array, dtype: str) -> bool:
        if self.domain == "logits":
            return bool(np.isfinite(values.max(axis=-1)).all())
        if not np.isfinite(values).all():
            return False
        match self.domain:
            case "positive":
                fits = values > 0
            case "nonzero":
                fits = values != 0
            case "unit":
                fits = (values >= 0) & (values <= 1)
            case "simplex":
                fits = (values >= 0).all(-1) & (np.abs(values.sum(-1) - 1) <= 2 * np.finfo(dtype).eps)
            case "triangular":
                fits = (values == np.tril(values)).all() & (np.diagonal(values, axis1=-2, axis2=-1) > 0)
            case "definite":
                fits = (values == values.swapaxes(-1, -2)).all() & (np.linalg.eigvalsh(values) > 0)
            case _:
                return True
        return bool(np.all(fits))


LOCATION, SCALE = Parameter("real", -2.0, 2.0), Parameter("positive", 0.5, 2.5)
CONCENTRATION = Parameter("positive", 1.25, 4.0)


def simplex_points(shape: Shape, seed: int) -> Array:
    """Return positive multiples of 2^-12, which add up to exactly 1 in every dtype."""
    raw = 0.2 + unit_samples(seed, math.prod(shape)).reshape(shape)
    points = np.floor(raw / raw.sum(-1, keepdims=True) * 4096) / 4096
    points[..., -1] += 1 - points.sum(-1)
    return np.asarray(points)


@dataclass(frozen=True)
class FormulaComparison(Comparison):
    """By value, for a closed formula whose infinities are answers and which marks where it has no value."""

    marks_undefined: ClassVar = True
    omits_zero_gradients: ClassVar = True
    shares_terms: ClassVar = True

    logarithmic: bool  # the error of the output counts against 1 where that is itself near 0
    signs_infinities: bool  # an infinite output is an answer, and not merely a sign that there is none
    whole_numbers: bool  # the output holds counts, which may come in any dtype

    def output_dtypes(self, dtype: str) -> tuple[str, ...]:
        others = ("float32", "float64", "int32", "int64", "uint32", "bool") if self.whole_numbers else ()
        return tuple(dict.fromkeys((dtype, *others)))

    def adjusted(self, expected: Expected, probe: Probe, undefined: Mask | None) -> Expected:
        if probe.kind == "gradients":
            return replace(expected, ignored=np.asarray(~np.isfinite(expected.exact)))
        if probe.kind == "state":
            return expected
        weak = expected.weak and not (self.logarithmic and np.nanmax(expected.tolerance) < MARGIN * LOOSEST)
        return replace(expected, weak=weak, ignored=undefined, signed=self.signs_infinities)


def require_plain_steps(kind: str, instance: Instance, place: Place, *, trains: bool = False) -> None:
    """Refuse mixed precision, `derivative` and, unless the layer `trains`, `fit`."""
    if instance.compute:
        raise (place / "compute").error(f"`{kind}` is not judged in mixed precision", "Remove `compute`.")
    for step in instance.steps:
        if isinstance(step, Derivative) or (isinstance(step, Fit) and not trains):
            raise step.place.error(f"`{kind}` cannot take `{step.op}`", "Use `forward` and `backward`.")


class Parametric(Layer):
    feature: ClassVar = "distributions"
    is_distribution: ClassVar = True
    has_modes: ClassVar = False

    batch: Annotated[tuple[Count, ...], about("The shape of the parameters, before any event axes", max_length=6)] = ()
    broadcast: Annotated[
        Literal["none", "scalars", "crossed"],
        about("All parameters but the first have no batch axes, or have only the last one, which the first then lacks"),
    ] = "none"

    def parameters(self) -> Mapping[str, Parameter]:
        """Return the parameters, by the names of their weights."""
        raise NotImplementedError

    def event_axes_of(self, parameter: Parameter) -> Shape:
        return (getattr(self, "size", 1),) * parameter.event_rank

    @property
    def differentiable(self) -> bool:
        return True

    def check_instance(self, instance: Instance, place: Place) -> None:
        if instance.model.options is not self:
            node = next(node for node in instance.model.layers() if node.options is self)
            raise node.place.error(f"`{self.kind}` must be the whole model", "Write it directly under `model`.")
        require_plain_steps(self.kind, instance, place)

    def weights(self, shape: Shape) -> dict[str, WeightSpec]:
        parameters = self.parameters()
        specs = {}
        require_elements("the parameters", self.batch)  # each is broadcast to it
        for position, (name, parameter) in enumerate(parameters.items()):
            batch = self.batch
            if self.broadcast == "scalars" and position:
                batch = ()
            elif self.broadcast == "crossed" and batch and len(parameters) > 1:
                batch = batch[-1:] if position else (*batch[:-1], 1)
            whole = (*batch, *self.event_axes_of(parameter))
            require_elements("the parameters", whole)
            # Off the simplex, or the symmetric matrices, each framework continues a formula in its own way.
            learns = self.differentiable and parameter.domain not in ("simplex", "definite")
            specs[name] = WeightSpec(whole, parameter.source(whole, position), differentiable=learns)
        return specs

    def check_weights(self, values: Mapping[str, Array], dtype: str) -> None:
        if dtype not in ("float32", "float64"):
            raise Invalid(f"`{self.kind}` is judged in float32 and float64 only", "Use one of them.")
        for name, parameter in self.parameters().items():
            if not parameter.holds(values[name], dtype):
                raise Invalid(f"`{name}` must be {DOMAINS[parameter.domain]}", "Correct its values.", name)

    def with_batch(self, points: Shape, batch: Shape) -> Shape:
        try:
            return np.broadcast_shapes(points, batch)
        except ValueError:
            problem = f"the input's axes {list(points)} do not broadcast with the batch {list(batch)}"
            raise Invalid(problem, "End them with the batch's sizes, or with ones.") from None
