"""The few numbers of a failure that a report plots."""

import numpy as np

from layerproof.catalogue.instance import Instance
from layerproof.judge.comparison import Observations, as_drawn, excess, worst_excess
from layerproof.judge.tolerance import Expectation
from layerproof.results.records import Drift, Mismatch, Profile

_MOST_POINTS = 32


def profile_of(
    instance: Instance, observations: Observations, expectation: Expectation, first: Mismatch
) -> Profile | None:
    seen = observations.get(first.probe)
    if first.kind != "value" or seen is None:
        return None
    tensors = as_drawn(instance, observations, expectation.tensors)
    worst: dict[int, Drift] = {}
    for index, expected in tensors.items():
        observed, probe = observations.get(index), instance.probes[index]
        if observed is None or observed.values.shape != expected.exact.shape or index in expectation.unjudged:
            continue
        ratio = _short(worst_excess(observed.values, expected, instance.dtype))
        if probe.step not in worst or ratio > worst[probe.step].excess:
            worst[probe.step] = Drift(step=probe.step + 1, tensor=probe.label, excess=ratio)
    steps, expected = [worst[step] for step in sorted(worst)], tensors[first.probe]
    ratios = excess(seen.values, expected, instance.dtype).ravel()
    positions = _peaks(ratios.tolist())
    with np.errstate(all="ignore"):
        errors = np.abs(seen.values - expected.exact).ravel()[positions]
    errors = np.where(np.isfinite(errors), errors, np.where(ratios[positions] > 1, np.inf, 0.0))
    return Profile(
        positions=tuple(positions),
        errors=tuple(map(_short, errors)),
        tolerances=tuple(map(_short, np.nan_to_num(expected.tolerance).ravel()[positions])),
        drift=tuple(steps[position] for position in _peaks([step.excess for step in steps])),
    )


def _peaks(values: list[float]) -> list[int]:
    """Where the largest of each stretch stands, so that thinning a plot hides no peak."""
    stretches = np.array_split(np.arange(len(values)), min(len(values), _MOST_POINTS))
    return [max(stretch.tolist(), key=values.__getitem__) for stretch in stretches]


def _short(value: float) -> float:
    return float(f"{value:.3g}")
