"""Distributions that are made from another one: by a chain of maps, or by joining its batch axes into an event."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, ClassVar, Literal, Self

import numpy as np
from pydantic import model_validator

from layerproof.catalogue.dtypes import Array
from layerproof.catalogue.tensors import Shape
from layerproof.documents.records import Count, Invalid, about
from layerproof.reference.array import Noisy
from layerproof.reference.layer import Call
from layerproof.reference.layers.probability import special as f
from layerproof.reference.layers.probability.distribution import Distribution, family
from layerproof.reference.layers.probability.parameters import Mask, Parameter, Parameters
from layerproof.reference.layers.probability.sampling import Marginal, Support
from layerproof.reference.layers.probability.transformations import Chain, Links

_Continuous = Literal["normal", "laplace", "cauchy", "gumbel", "uniform", "exponential", "gamma", "weibull", "beta"]
_BASE = about("The family that it is made from, whose weights it has")


class Transformed(Distribution):
    """The distribution of a draw from `base` after the maps in `transforms`, which may be decreasing."""

    kind: ClassVar = "transformed"

    base: Annotated[_Continuous, _BASE] = "normal"
    transforms: Links = ("exp",)

    @property
    def inner(self) -> Distribution:
        return family(self.base)(batch=self.batch)

    @property
    def chain(self) -> Chain:
        return Chain.of(self.transforms)

    @property
    def has_one_path(self) -> bool:
        return self.inner.has_one_path

    def own_parameters(self) -> Mapping[str, Parameter]:
        return {**self.inner.own_parameters(), **self.chain.parameters()}

    def resolved(self, shape: Shape) -> dict[str, Any]:
        return {**self.inner.resolved(shape), "chain": [link.described() for link in self.chain.links]}

    def require(self, p: Parameters) -> None:
        self.inner.require(p)
        with np.errstate(all="ignore"):
            if np.isnan(self.bounds(p)).any():
                raise Invalid("`power` would get negative numbers", "Put `exp` before it, or use a positive base.")

    def increases(self, p: Parameters) -> Mask:
        signs = np.broadcast_arrays(*(link.slope_sign(p) for link in self.chain.links))
        return np.asarray(np.prod(signs, axis=0) > 0)

    def bounds(self, p: Parameters) -> tuple[Array, Array]:
        exact = Parameters((name, f.plain(value.exact)) for name, value in p.items())
        one, other = (self.chain.forward(exact, f.plain(end)).exact for end in self.inner.bounds(p))
        return np.minimum(one, other), np.maximum(one, other)

    def log_prob(self, p: Parameters, x: Noisy) -> Noisy:
        origin = self.chain.inverse(p, x)
        return self.inner.log_prob(p, origin) - self.chain.log_det(p, origin)

    def cdf(self, p: Parameters, x: Noisy) -> Noisy:
        below = self.inner.cdf(p, self.chain.inverse(p, x))
        return below.where(self.increases(p), 1 - below)

    def icdf(self, p: Parameters, u: Noisy) -> Noisy:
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
    def is_discrete(self) -> bool:
        return self.inner.is_discrete

    @property
    def has_one_path(self) -> bool:
        return self.inner.has_one_path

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

    def require(self, p: Parameters) -> None:
        self.inner.require(p)

    def points(self, p: Parameters, levels: Array) -> Array:
        return self.inner.points(p, levels)

    def answer(self, p: Parameters, x: Noisy, call: Call) -> Noisy:
        y = self.inner.answer(p, x, call).broadcast_to(self.inner.output_shape(x.shape))
        if self.logarithmic:
            return f.blurred(y, 2).sum(range(-self.axes, 0)).reshape(y.shape[: -self.axes])
        return y

    def support(self, values: Mapping[str, Array]) -> Support:
        return self.inner.support(values)

    def marginals(self, values: Mapping[str, Array]) -> Iterator[Marginal]:
        return self.inner.marginals(values)
