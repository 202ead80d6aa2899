"""The ways in which a distribution's right formula goes wrong in floating point, whatever its family."""

from collections.abc import Callable
from dataclasses import asdict
from typing import Any, ClassVar

import numpy as np

from layerproof.catalogue.dtypes import Array, round_to
from layerproof.catalogue.model import Node
from layerproof.reference.arithmetic import PRECISIONS, Precision
from layerproof.reference.array import Noisy
from layerproof.reference.execution import Execution
from layerproof.reference.faults import Fault, declare, fault
from layerproof.reference.layer import Call
from layerproof.reference.layers.probability import special as f
from layerproof.reference.layers.probability.counts import Binary
from layerproof.reference.layers.probability.distribution import Distribution
from layerproof.reference.layers.probability.parameters import Mask


class OfDistributions(Execution):
    needs = ("distributions",)


def _flawed(flaw: Any, *dtypes: str) -> Callable[[str], Precision | None]:
    return lambda dtype: f.Flawed(**asdict(PRECISIONS[dtype]), flaw=flaw) if dtype in dtypes else None


for _makes_nan in (False, True):
    declare(
        Fault(
            "tail_cancels",
            "a small chance is taken as the difference of two numbers near 1 or 1/2, which leaves it few digits",
            "Compute in float64, or with a function that is made for the tail.",
            weaker=True,
            makes_nan=_makes_nan,
            has_floor=True,
            execution=OfDistributions,
            precision=_flawed("complement", "float32", "float64"),
        )
    )
declare(
    Fault(
        "coarse_trigamma",
        "the derivative of the digamma function is a short series, good to about nine digits",
        weaker=True,
        execution=OfDistributions,
        precision=_flawed("trigamma", "float64"),
    )
)


declare(
    Fault(
        "approximate_draw_gradient",
        "the gradient of a draw is an approximation, good to three or four digits",
        weaker=True,
        execution=OfDistributions,
        precision=_flawed("draw_gradient", "float32", "float64"),
    )
)


class _Clamped(OfDistributions):
    lowest: ClassVar[str]

    def weights_of(self, node: Node) -> dict[str, Noisy]:
        weights, limits = super().weights_of(node), np.finfo(self.instance.dtype)
        for name in weights.keys() & {"probs", "other_probs"}:
            clamped = np.clip(weights[name].exact, float(getattr(limits, self.lowest)), 1 - float(limits.eps))
            weights[name] = weights[name].where(clamped == weights[name].exact, clamped)
        return weights


for _lowest in ("eps", "tiny"):

    @fault("chances_clamped", workaround="Give logits instead.")
    class ChancesClamped(_Clamped):
        """Chances are clamped away from 0 and 1, so that what is impossible gets a finite `log_prob`."""

        lowest = _lowest


@fault("chance_rounds_to_certainty", workaround="Keep the logits within about 15 of zero.")
class LogitSaturates(OfDistributions):
    """A logit is turned into a chance, which rounds to 0 or 1, before its logarithm is taken."""

    def apply(self, node: Node, x: Noisy) -> Noisy:
        layer = self.layers.get(node)
        if not (isinstance(layer, Binary) and layer.logits):
            return super().apply(node, x)
        weights = self.weights_of(node)
        chances = {
            name.replace("logits", "probs"): x.constant(round_to(f.scipy_special().expit(w.exact), self.instance.dtype))
            for name, w in weights.items()
            if name.endswith("logits")
        }
        saturated = any(np.isin(chance.exact, (0, 1)).any() for chance in chances.values())
        call = Call({**weights, **chances}, True, self.rule)
        return layer.model_copy(update={"logits": False}).forward(x, call) if saturated else super().apply(node, x)


class _SomeAreNotFinite(OfDistributions):
    result: ClassVar = np.nan

    def spoiled(self, layer: Distribution, x: Array, y: Array) -> Mask:
        raise NotImplementedError

    def apply(self, node: Node, x: Noisy) -> Noisy:
        y, layer = super().apply(node, x), self.layers.get(node)
        if not isinstance(layer, Distribution) or layer.method != "log_prob":
            return y
        return y + np.where(self.spoiled(layer, x.exact, y.exact), self.result, 0.0)


@fault("density_leaves_range", workaround="Compute in float64, or write the log density yourself.")
class DensityLeavesRange(_SomeAreNotFinite):
    """The log density goes through an exponential, which overflows or underflows."""

    def spoiled(self, layer: Distribution, x: Array, y: Array) -> Mask:
        return np.asarray(np.isfinite(y) & (y < np.log(np.finfo(self.instance.dtype).tiny)))


@fault("density_leaves_range", workaround="Compute in float64, or write the log density yourself.")
class DensityUnderflows(DensityLeavesRange):
    __doc__ = DensityLeavesRange.__doc__

    result: ClassVar = -np.inf


class _AtEdges(_SomeAreNotFinite):
    ends: ClassVar[tuple[int, ...]]

    def spoiled(self, layer: Distribution, x: Array, y: Array) -> Mask:
        values = {name: tensor.array() for name, tensor in self.instance.model.weights.items()}
        bounds = layer.bounds(layer.exact_parameters(values))
        edge = np.any([np.broadcast_arrays(x == bounds[end], *bounds)[0] for end in self.ends], axis=0)
        return np.asarray(edge.any(axis=tuple(range(-len(layer.event), 0))) & (not layer.is_discrete))


for _ends in ((0,), (1,), (0, 1)):

    @fault("edge_is_nan", workaround="Move such points slightly into the support.")
    class EdgeIsNan(_AtEdges):
        """At an edge of the support the formula meets zero times infinity, or infinity minus infinity."""

        ends = _ends
