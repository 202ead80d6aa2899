"""Invertible maps with their log-determinants, and the distributions that are made from another one.

`transformed` puts a chain of maps behind a distribution, and `independent` joins batch axes into an event.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal, NamedTuple, Self, cast

import numpy as np
from pydantic import model_validator

from layerproof.catalogue.dtypes import Array
from layerproof.catalogue.model import Node
from layerproof.catalogue.tensors import Shape, unit_samples
from layerproof.distributions import special as f
from layerproof.distributions.distribution import Distribution, family
from layerproof.distributions.parameters import LOCATION, FormulaComparison, Parameter, ParameterValues, Parametric
from layerproof.distributions.sampling import Marginal, SampleSupport
from layerproof.documents.records import Count, Integer, Invalid, about
from layerproof.reference.array import Noisy
from layerproof.reference.comparison import Comparison, Mask
from layerproof.reference.execution import Execution
from layerproof.reference.faults import fault
from layerproof.reference.layer import Call, Weights
from layerproof.reference.operations import sigmoid, softmax, softplus

Bijection = Literal["affine", "exp", "power", "sigmoid"]
Links = Annotated[
    tuple[Bijection, ...],
    about("Applied in this order. Each one's weights end with its place, as in `factor2`", min_length=1, max_length=8),
]
_Continuous = Literal["normal", "laplace", "cauchy", "gumbel", "uniform", "exponential", "gamma", "weibull", "beta"]
_BASE = about("The family that it is made from, whose weights it has")


Formula = Callable[[ParameterValues, Noisy], Noisy]


class Map(NamedTuple):
    forward: Formula
    inverse: Formula  # of many, `softmax` takes the logarithm, and `abs` the positive one
    log_det: Formula | None = None
    parameters: Mapping[str, Parameter] = {}


_MAPS = {
    "affine": Map(
        lambda p, x: p.shift + p.factor * x,
        lambda p, y: (y - p.shift) / p.factor,
        lambda p, x: f.absolute(p.factor).log(),
        {"shift": LOCATION, "factor": Parameter("nonzero", 0.5, 2.0)},
    ),
    "power": Map(
        lambda p, x: f.power(x, p.exponent),
        lambda p, y: f.power(y, 1 / p.exponent),
        lambda p, x: f.absolute(p.exponent).log() + p.exponent * f.ln(x) - f.ln(x),
        {"exponent": Parameter("nonzero", 0.5, 2.5)},
    ),
    "exp": Map(lambda p, x: x.exp(), lambda p, y: f.ln(y), lambda p, x: x),
    "sigmoid": Map(lambda p, x: sigmoid(x), lambda p, y: f.logit(y), lambda p, x: -softplus(-x) - softplus(x)),
    "softmax": Map(lambda p, x: softmax(x, -1), lambda p, y: f.ln(y)),
    "abs": Map(lambda p, x: f.absolute(x), lambda p, y: y),
}


class Chain:
    """Maps in a row. If they are `numbered`, the names of each one's weights end with its place."""

    def __init__(self, kinds: Sequence[str], *, numbered: bool = True) -> None:
        # Each map's kind, and the weight that holds each of its parameters.
        self.links = [
            (kind, {name: f"{name}{place}" if numbered else name for name in _MAPS[kind].parameters})
            for place, kind in enumerate(kinds, 1)
        ]

    def parameters(self) -> dict[str, Parameter]:
        return {weights[name]: _MAPS[kind].parameters[name] for kind, weights in self.links for name in weights}

    def described(self) -> list[dict[str, Any]]:
        return [{"kind": kind, "parameters": weights} for kind, weights in self.links]

    def bound(self, w: Weights) -> list[tuple[Map, ParameterValues]]:
        return [(_MAPS[kind], ParameterValues({n: w[weights[n]] for n in weights})) for kind, weights in self.links]

    def forward(self, w: Weights, x: Noisy) -> Noisy:
        for link, p in self.bound(w):
            x = link.forward(p, x)
        return x

    def inverse(self, w: Weights, y: Noisy) -> Noisy:
        for link, p in reversed(self.bound(w)):
            y = link.inverse(p, y)
        return y

    def log_det(self, w: Weights, x: Noisy) -> Noisy:
        total = x.constant(np.zeros(x.shape))
        for link, p in self.bound(w):
            assert link.log_det is not None
            total = total + link.log_det(p, x)
            x = link.forward(p, x)
        return total

    def inverse_log_det(self, w: Weights, y: Noisy) -> Noisy:
        return -self.log_det(w, self.inverse(w, y))


class Transformation(Parametric):
    method: Annotated[
        Literal["forward", "inverse", "log_det", "inverse_log_det"],
        about("What the output is. A `log_det` is that of the absolute slope at the input"),
    ] = "forward"

    @model_validator(mode="after")
    def _check_method(self) -> Self:
        if self.logarithmic and not all(_MAPS[kind].log_det for kind, _ in self.chain.links):
            raise Invalid("this map is not one to one, and has no `log_det`", "Choose another method.", "method")
        return self

    @property
    def chain(self) -> Chain:
        return Chain([self.kind.removesuffix("_transform")], numbered=False)

    @property
    def summed_axes(self) -> int:
        return getattr(self, "event_axes", 0)

    @property
    def logarithmic(self) -> bool:
        return self.method.endswith("log_det")

    @property
    def comparison(self) -> Comparison:
        return FormulaComparison(self.logarithmic, signs_infinities=True, whole_numbers=False)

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
        return {"distribution": None, "other": None, "chain": self.chain.described(), "event_axes": self.summed_axes}

    def default_input(self, values: Mapping[str, Array], shape: Shape) -> Array:
        u = unit_samples(len(self.kind), int(np.prod(shape))).reshape(shape)
        x = f.plain(0.25 + 2 * u if self.chain.links[0][0] == "power" else 3 * u - 1.5)
        weights = {name: f.plain(array) for name, array in values.items()}
        with np.errstate(all="ignore"):
            return (self.chain.forward(weights, x) if self.method.startswith("inverse") else x).exact

    def check_input(self, x: Array, dtype: str) -> None:
        if not np.isfinite(x).all():
            raise Invalid("the input must be finite, and inside the map's domain", "Give other values or weights.")

    def forward(self, x: Noisy, call: Call) -> Noisy:
        y = self.answer(call.weights, x)
        if self.logarithmic:
            y = f.with_absolute_error(y, 2)
            y = y.sum(range(-self.summed_axes, 0)).reshape(self.output_shape(x.shape)) if self.summed_axes else y
        if np.isnan(y.exact).any():  # outside the map's domain
            call.undefined = np.isnan(y.exact)
        x.arithmetic.near_tie |= not np.isfinite(y.exact).all()
        return y

    def answer(self, w: Weights, x: Noisy) -> Noisy:
        return cast(Noisy, getattr(self.chain, self.method)(w, x))


class AffineTransform(Transformation):
    """`shift + factor x`."""

    kind: ClassVar = "affine_transform"

    event_axes: Annotated[Integer, about("The `log_det` is summed over so many last axes", ge=0, le=4)] = 0


class ExpTransform(Transformation):
    """`exp(x)`."""

    kind: ClassVar = "exp_transform"


class PowerTransform(Transformation):
    """`x^exponent`, for a positive x."""

    kind: ClassVar = "power_transform"


class SigmoidTransform(Transformation):
    """`1 / (1 + exp(-x))`."""

    kind: ClassVar = "sigmoid_transform"


class SoftmaxTransform(Transformation):
    """The softmax over the last axis. Its inverse is the logarithm."""

    kind: ClassVar = "softmax_transform"


class AbsTransform(Transformation):
    """`|x|`. Its inverse is the positive one."""

    kind: ClassVar = "abs_transform"


class ComposedTransform(Transformation):
    """Several maps in a row, by the framework's own composition."""

    kind: ClassVar = "composed_transform"

    transforms: Links = ("affine", "exp")

    @property
    def chain(self) -> Chain:
        return Chain(self.transforms)


class Transformed(Distribution):
    """The distribution of a sample of `base` after the maps in `transforms`, which may be decreasing."""

    kind: ClassVar = "transformed"
    signed: ClassVar[tuple[str, ...]] = ("factor", "exponent")  # a negative one makes its map decrease

    base: Annotated[_Continuous, _BASE] = "normal"
    transforms: Links = ("exp",)

    @property
    def inner(self) -> Distribution:
        return family(self.base)(batch=self.batch)

    @property
    def chain(self) -> Chain:
        return Chain(self.transforms)

    def own_parameters(self) -> Mapping[str, Parameter]:
        return {**self.inner.own_parameters(), **self.chain.parameters()}

    def resolved(self, shape: Shape) -> dict[str, Any]:
        return {**self.inner.resolved(shape), "chain": self.chain.described()}

    def require(self, p: ParameterValues) -> None:
        self.inner.require(p)
        with np.errstate(all="ignore"):
            if np.isnan(self.bounds(p)).any():
                raise Invalid("`power` would get negative numbers", "Put `exp` before it, or use a positive base.")

    def increases(self, p: ParameterValues) -> Mask:
        signs = [np.sign(value.exact) for name, value in p.items() if name.startswith(self.signed)]
        return np.asarray(np.prod(np.broadcast_arrays(1.0, *signs), axis=0) > 0)

    def bounds(self, p: ParameterValues) -> tuple[Array, Array]:
        exact = p.without_noise()
        one, other = (self.chain.forward(exact, f.plain(end)).exact for end in self.inner.bounds(p))
        return np.minimum(one, other), np.maximum(one, other)

    def log_prob(self, p: ParameterValues, x: Noisy) -> Noisy:
        origin = self.chain.inverse(p, x)
        return self.inner.log_prob(p, origin) - self.chain.log_det(p, origin)

    def cdf(self, p: ParameterValues, x: Noisy) -> Noisy:
        below = self.inner.cdf(p, self.chain.inverse(p, x))
        return below.where(self.increases(p), 1 - below)

    def icdf(self, p: ParameterValues, u: Noisy) -> Noisy:
        return self.chain.forward(p, self.inner.icdf(p, u.where(self.increases(p), 1 - u)))


class Independent(Distribution):
    """`base`, with the last `axes` axes of its batch taken as one event."""

    kind: ClassVar = "independent"

    batch: Annotated[tuple[Count, ...], about("The batch of `base`", min_length=1, max_length=6)] = (3,)
    base: Annotated[Literal[_Continuous, "bernoulli", "poisson"], _BASE] = "normal"
    axes: Annotated[Count, about("How many batch axes become the event")] = 1

    @classmethod
    def offers(cls, method: str) -> bool:
        return method not in ("cdf", "icdf")

    @model_validator(mode="after")
    def _fits(self) -> Self:
        if self.axes > len(self.batch):
            raise Invalid(f"the batch has only {len(self.batch)} axes", "Take fewer.", "axes")
        if self.method == "kl" and self.broadcast != "none":
            raise Invalid("the second distribution would lack the event's axes", "Remove it.", "broadcast")
        if not family(self.base).offers(self.method):
            raise Invalid(f"the reference has no `{self.method}` for `{self.base}`", "Choose another.", "method")
        return self

    @property
    def inner(self) -> Distribution:
        return family(self.base).model_construct(**{name: getattr(self, name) for name in Distribution.model_fields})

    @property
    def event(self) -> Shape:
        return self.batch[-self.axes :]

    @property
    def own_batch(self) -> Shape:
        return self.batch[: -self.axes]

    def own_parameters(self) -> Mapping[str, Parameter]:
        return self.inner.own_parameters()

    def resolved(self, shape: Shape) -> dict[str, Any]:
        return {**self.inner.resolved(shape), "event_axes": self.axes}

    def require(self, p: ParameterValues) -> None:
        self.inner.require(p)

    def points(self, p: ParameterValues, u: Array) -> Array:
        return self.inner.points(p, u)

    def answer(self, p: ParameterValues, x: Noisy, call: Call) -> Noisy:
        y = self.inner.answer(p, x, call).broadcast_to(self.inner.output_shape(x.shape))
        if self.logarithmic:
            return f.with_absolute_error(y, 2).sum(range(-self.axes, 0)).reshape(y.shape[: -self.axes])
        return y

    def support(self, values: Mapping[str, Array]) -> SampleSupport:
        return self.inner.support(values)

    def marginals(self, values: Mapping[str, Array]) -> Iterator[Marginal]:
        return self.inner.marginals(values)


# Faults.


@fault("log_det_not_broadcast", workaround="Expand the factor to the whole shape of the event.")
class LogDetNotBroadcast(AffineTransform):
    """The log-determinant sums over the factor's own elements, and not over all of the event that it scales."""

    def forward(self, x: Noisy, call: Call) -> Noisy:
        y, own = super().forward(x, call), call.weights["factor"].shape
        if not (self.logarithmic and self.event_axes):
            return y
        return y * float(np.prod(own[-self.event_axes :]) / np.prod(x.shape[-self.event_axes :]))


@fault("log_det_through_power", workaround="Compute log|exponent| + (exponent - 1) log(x).")
class LogDetThroughPower(PowerTransform):
    """The log-determinant is taken from the power itself, which overflows."""

    def answer(self, w: Weights, x: Noisy) -> Noisy:
        y = super().answer(w, x)
        return y.where(~f.exp_overflows(w["exponent"] * f.ln(x)), np.inf) if self.method == "log_det" else y


@fault("sigmoid_clamped", workaround="Write the map yourself where its values come within 1.2e-7 of 0 or 1.")
class SigmoidClamped(SigmoidTransform):
    """The sigmoid's values are clamped to 1.2e-7 from 0 and 1, and so are those that its inverse is given."""

    def answer(self, w: Weights, x: Noisy) -> Noisy:
        y = super().answer(w, f.clamped(x) if self.method.startswith("inverse") else x)
        return f.clamped(y) if self.method == "forward" else y


@fault("softplus_overflows", workaround="Compute in float64.")
class SoftplusOverflows(SigmoidTransform):
    """The softplus is taken as log(1 + exp(x)), whose exponential overflows."""

    def answer(self, w: Weights, x: Noisy) -> Noisy:
        y = super().answer(w, x)
        return y.where(~(f.exp_overflows(x) | f.exp_overflows(-x)), -np.inf) if self.method == "log_det" else y


@fault("softplus_cut_off")
class SoftplusCutOff(SigmoidTransform):
    """The softplus is taken as its argument above 20, which drops a term that float64 holds."""

    def answer(self, w: Weights, x: Noisy) -> Noisy:
        y, size = super().answer(w, x), f.absolute(x)
        return y.where(size.exact <= 20, y + (-size).exp()) if self.method == "log_det" else y


@fault("sigmoid_tail_is_exponential", workaround="Use the framework's plain sigmoid function.")
class SigmoidTailIsExponential(SigmoidTransform):
    """Below -9, or -20 in float64, the sigmoid is taken as exp(x), which is too large by a factor of 1 + exp(x)."""

    def answer(self, w: Weights, x: Noisy) -> Noisy:
        y, cutoff = super().answer(w, x), -20 if x.arithmetic.precision.unit < 1e-10 else -9
        return y.where(x.exact >= cutoff, x.where(x.exact < cutoff, 0.0).exp()) if self.method == "forward" else y


@fault("power_taken_for_increasing", workaround="For each negative exponent, replace the probability u by 1 - u.")
class PowerTakenForIncreasing(Transformed):
    """A power counts as an increasing map even where its exponent is negative, which mirrors `cdf` and `icdf`."""

    signed: ClassVar = ("factor",)


@fault("cached_result_is_stale", workaround="Pass a fresh copy of the input after the parameters have changed.")
class CachedResultIsStale(Execution):
    """A map remembers its result for an input, and gives it again after its parameters have changed."""

    needs = ("distributions",)

    @cached_property
    def remembered(self) -> dict[bytes, Noisy]:
        return {}

    def apply(self, node: Node, x: Noisy) -> Noisy:
        if not isinstance(self.layers.get(node), Transformation):
            return super().apply(node, x)
        if (key := x.exact.tobytes()) in self.remembered:
            return self.remembered[key].detached()
        return self.remembered.setdefault(key, super().apply(node, x))
