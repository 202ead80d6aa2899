"""The multivariate normal distribution, with the little linear algebra that it needs."""

from collections.abc import Iterator, Mapping
from typing import Annotated, ClassVar, Literal

import numpy as np

from layerproof.catalogue.dtypes import Array
from layerproof.catalogue.tensors import Shape
from layerproof.documents.records import Count, about
from layerproof.reference.array import Noisy
from layerproof.reference.layer import require_elements
from layerproof.reference.layers.probability import special as f
from layerproof.reference.layers.probability.categories import Vector
from layerproof.reference.layers.probability.location_scale import Normal
from layerproof.reference.layers.probability.parameters import LOCATION, Parameter, Parameters
from layerproof.reference.layers.probability.sampling import Marginal
from layerproof.reference.operations import concatenate


def cholesky(matrix: Noisy) -> Noisy:
    size, columns = matrix.shape[-1], []
    for j in range(size):
        column = (matrix[..., j] / f.widened(matrix[..., j, j].sqrt())).where(np.arange(size) >= j, 0.0)
        columns.append(f.widened(column))
        matrix = matrix - columns[-1] * columns[-1].swap_last()
    return concatenate(columns, -1)


def solve(factor: Noisy, vector: Noisy) -> Noisy:
    """The `y` for which `factor @ y` is `vector`, where `factor` is lower triangular."""
    parts = []
    for j in range(vector.shape[-1]):
        parts.append(f.widened(vector[..., j] / factor[..., j, j]))
        vector = vector - factor[..., j] * parts[-1]
    return concatenate(parts, -1)


def solve_columns(factor: Noisy, matrix: Noisy) -> Noisy:
    return concatenate([f.widened(solve(factor, matrix[..., j])) for j in range(matrix.shape[-1])], -1)


class MultivariateNormal(Vector):
    """Mean `loc`, and a covariance that is given in one of three forms. Only `scale_tril` has a gradient."""

    kind: ClassVar = "multivariate_normal"

    size: Annotated[Count, about("The number of dimensions", le=16)] = 3
    matrix: Annotated[
        Literal["scale_tril", "covariance", "precision"],
        about("The second weight: the covariance's Cholesky factor, the covariance, or its inverse"),
    ] = "scale_tril"

    def own_parameters(self) -> Mapping[str, Parameter]:
        return {"loc": LOCATION, self.matrix: Parameter("triangular" if self.matrix == "scale_tril" else "definite")}

    def event_axes_of(self, parameter: Parameter) -> Shape:
        return super().event_axes_of(parameter) or self.event

    def check_effort(self, values: Mapping[str, Array], shape: Shape) -> None:
        super().check_effort(values, shape)
        if self.matrix != "scale_tril" or self.method == "kl":
            require_elements("the steps of factoring the matrices", (*self.batch, self.size, self.size, self.size))

    def factor(self, p: Parameters) -> Noisy:
        if self.matrix == "scale_tril":
            return p.scale_tril.where(np.tri(self.size, dtype=bool), 0.0)
        if self.matrix == "covariance":
            return cholesky(p.covariance)
        inverse = solve_columns(cholesky(p.precision), p.loc.constant(np.eye(self.size)))
        return cholesky(inverse.swap_last().matmul(inverse))

    def half_log_determinant(self, p: Parameters) -> Noisy:
        return f.total(self.factor(p)[..., np.arange(self.size), np.arange(self.size)].log())

    def log_prob(self, p: Parameters, x: Noisy) -> Noisy:
        distance = f.total(f.square(solve(self.factor(p), x - p.loc)))
        return -0.5 * (distance + self.size * f.LOG_TWO_PI) - self.half_log_determinant(p)

    def entropy(self, p: Parameters) -> Noisy:
        return self.half_log_determinant(p) + self.size * (1 + f.LOG_TWO_PI) / 2

    def mean(self, p: Parameters) -> Noisy:
        return p.loc

    def mode(self, p: Parameters) -> Noisy:
        return p.loc

    def variance(self, p: Parameters) -> Noisy:
        return f.total(f.square(self.factor(p)))

    @classmethod
    def offers(cls, method: str) -> bool:
        return method == "kl" or super().offers(method)

    def divergence_terms(self, p: Parameters, q: Parameters) -> tuple[Noisy, Noisy, Noisy]:
        """Half the logarithm of the determinants' ratio; the trace; and the squared distance of the means."""
        trace = f.total(f.total(f.square(solve_columns(self.factor(q), self.factor(p)))))
        distance = f.total(f.square(solve(self.factor(q), q.loc - p.loc)))
        return self.half_log_determinant(q) - self.half_log_determinant(p), trace, distance

    def kl(self, p: Parameters, q: Parameters) -> Noisy:
        logs, trace, distance = self.divergence_terms(p, q)
        return logs + (trace + distance - self.size) / 2

    def colored(self, p: Parameters, noise: Noisy) -> Noisy:
        return p.loc + f.total(self.factor(p) * f.widened(noise).swap_last())

    def points(self, p: Parameters, levels: Array) -> Array:
        return self.colored(p, f.ndtri(f.plain(levels))).exact

    def path(self, p: Parameters, z: Noisy, level: Noisy | float = 0.0) -> Noisy:
        return z.with_gradient_of(self.colored(p, solve(self.factor(p), z - p.loc).detached()))

    def marginals(self, values: Mapping[str, Array]) -> Iterator[Marginal]:
        p = self.exact_parameters(values)
        factor = self.factor(p).exact
        for label, picked in self.combinations(1, -1):
            loc, scale = p.loc.exact @ picked, np.linalg.norm(picked @ factor, axis=-1)
            yield Normal().marginal(Parameters(loc=f.plain(loc), scale=f.plain(scale)), label, picked)
