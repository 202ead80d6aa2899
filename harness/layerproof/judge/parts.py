"""Measuring a failure: a verdict on each part of the instance, and the few numbers that a report plots.

The parts are the outputs, the gradients and the state, in each mode. The instance's own verdict tells only of the first
thing that goes wrong, which would hide every later fault.
"""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from layerproof.catalogue.instance import Instance, Probe
from layerproof.judge.comparison import any_finite, excess, worst_excess
from layerproof.judge.probes import Observations, masked
from layerproof.judge.tolerance import Expectation
from layerproof.reference.comparison import Expected
from layerproof.results.records import Drift, Mismatch, Mode, Part, Profile, WrongTensor
from layerproof.results.reply import Observation, Reply

_MARGINAL = 4  # tolerances. Another order of summation may bring such an error within tolerance
_MOST_POINTS = 32  # in a plot


def mode_of(instance: Instance, probe: Probe) -> Mode:
    """Return a probe's mode. State belongs to the mode of the last pass before it, which may have moved it."""
    step = probe.step
    if probe.kind == "state":
        passes = [index for index in range(probe.step) if instance.steps[index].op in ("forward", "fit")]
        step = passes[-1] if passes else min(step, len(instance.steps) - 1)
    return "training" if instance.steps[step].training else "eval"


def judge_parts(instance: Instance, reply: Reply, right: Expectation, failed: Sequence[Mismatch]) -> tuple[Part, ...]:
    """Return each part that the instance observes. A part that an exception cut short is `not_reached`."""
    expected = masked(instance, reply.observations, right.tensors)
    if right.inconclusive:
        expected = {index: any_finite(tensor) for index, tensor in expected.items()}
    by_probe = {mismatch.probe: mismatch for mismatch in failed}
    groups: defaultdict[tuple[Mode, str], list[Probe]] = defaultdict(list)
    for probe in instance.probes:
        if probe.kind not in reply.unobserved:
            groups[mode_of(instance, probe), probe.kind].append(probe)
    parts = []
    for (mode, kind), probes in groups.items():
        wrong: dict[str, WrongTensor] = {}
        for probe in probes:
            if mismatch := by_probe.get(probe.index):
                found = _measure(instance, mismatch, reply.observations.get(probe.index), expected.get(probe.index))
                wrong[probe.label] = _worse(wrong.get(probe.label, found), found)
        complete = all(probe.optional or probe.index in reply.observations for probe in probes)
        verdict = "fail" if wrong else "pass" if complete else "not_reached"
        parts.append(Part(mode=mode, kind=kind, verdict=verdict, wrong=tuple(wrong.values())))
    return tuple(parts)


def _measure(instance: Instance, mismatch: Mismatch, seen: Observation | None, right: Expected | None) -> WrongTensor:
    probe = instance.probes[mismatch.probe]
    found = WrongTensor(tensor=probe.label, kind=mismatch.kind, step=probe.step + 1)
    if mismatch.kind != "value" or seen is None or right is None:
        return found
    outside = excess(seen.values, right, instance.dtype) > 1
    finite = np.isfinite(seen.values) & np.isfinite(right.exact)
    judged = finite if right.ignored is None else finite & ~right.ignored
    wrong, not_finite = int(outside.sum()), int((outside & ~finite).sum())
    # Where only NaN and infinity are wrong, the error of the rest is rounding.
    error = 0.0 if 0 < wrong == not_finite else _relative_error(seen.values[judged], right.exact[judged])
    marginal = worst_excess(seen.values, right, instance.dtype) < _MARGINAL
    return found.model_copy(update={"error": error, "wrong": wrong, "not_finite": not_finite, "marginal": marginal})


@np.errstate(all="ignore")
def _relative_error(observed: np.ndarray, exact: np.ndarray) -> float:
    """Return the root mean square of each element's error, relative to its own magnitude plus the median one.

    It does not depend on the tolerance, so that figures stored by one release of layerproof hold in the next.
    """
    scale = np.abs(exact) + (np.median(np.abs(exact[exact != 0])) if exact.any() else 1.0)
    errors = np.minimum(np.abs(observed / scale - exact / scale), 1e100)
    return float(f"{np.sqrt(np.mean(np.square(np.nan_to_num(errors)))):.2g}") if exact.size else 0.0


def _worse(first: WrongTensor, later: WrongTensor) -> WrongTensor:
    """Merge one tensor's records of two steps: it goes wrong at the first, and is as bad as the worse."""
    largest = {key: max(getattr(first, key), getattr(later, key)) for key in ("error", "wrong", "not_finite")}
    return first.model_copy(update={**largest, "marginal": first.marginal and later.marginal})


def profile_of(instance: Instance, observations: Observations, right: Expectation, first: Mismatch) -> Profile | None:
    seen = observations.get(first.probe)
    if first.kind != "value" or seen is None:
        return None
    tensors = masked(instance, observations, right.tensors)
    worst: dict[int, Drift] = {}
    for index, expected in tensors.items():
        observed, probe = observations.get(index), instance.probes[index]
        if observed is None or observed.values.shape != expected.exact.shape or index in right.unjudged:
            continue
        ratio = _short(worst_excess(observed.values, expected, instance.dtype))
        if probe.step not in worst or ratio > worst[probe.step].excess:
            worst[probe.step] = Drift(step=probe.step + 1, tensor=probe.label, excess=ratio)
    steps = [worst[step] for step in sorted(worst)]
    drift = tuple(steps[position] for position in _peaks(np.array([step.excess for step in steps])))
    return error_profile(seen.values, tensors[first.probe], instance.dtype, drift)


def error_profile(values: np.ndarray, expected: Expected, dtype: str, drift: tuple[Drift, ...] = ()) -> Profile:
    """Return what is plotted of a wrong tensor."""
    ratios = excess(values, expected, dtype).ravel()
    positions = _peaks(ratios)
    with np.errstate(all="ignore"):
        errors = np.abs(values - expected.exact).ravel()[positions]
    errors = np.where(np.isfinite(errors), errors, np.where(ratios[positions] > 1, np.inf, 0.0))
    return Profile(
        positions=tuple(positions),
        errors=tuple(map(_short, errors)),
        tolerances=tuple(map(_short, np.nan_to_num(expected.tolerance).ravel()[positions])),
        drift=drift,
    )


def _peaks(values: np.ndarray) -> list[int]:
    """Return where the largest of each stretch stands, so that thinning a plot hides no peak."""
    stretches = np.array_split(np.arange(len(values)), min(len(values), _MOST_POINTS))
    return [int(stretch[values[stretch].argmax()]) for stretch in stretches]


def _short(value: float) -> float:
    return float(f"{value:.3g}")
