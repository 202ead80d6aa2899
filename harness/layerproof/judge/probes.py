"""Comparing all that a reply observed with what the reference expects of each probe."""

from collections.abc import Iterator, Mapping

import numpy as np

from layerproof.catalogue.dtypes import HALF, Array
from layerproof.catalogue.instance import Instance, Probe
from layerproof.catalogue.steps import Expect
from layerproof.judge.bounds import Bounds
from layerproof.judge.comparison import any_finite, compare_tensor
from layerproof.judge.tolerance import Expectation
from layerproof.reference.comparison import Expected
from layerproof.reference.evaluation import evaluate_exactly
from layerproof.reference.layer import comparison_of
from layerproof.results.records import Mismatch
from layerproof.results.reply import Observation

Observations = Mapping[int, Observation | None]


def mismatches(
    instance: Instance, observations: Observations, expectation: Expectation, *, values: bool = True
) -> Iterator[Mismatch]:
    """Yield each wrong probe, in order. What either side lacks is passed over; the protocol checks for completeness.

    Without `values`, as for an inconclusive instance, the only wrong values are NaNs and infinities that are out of
    rounding's reach.
    """
    tensors = masked(instance, observations, expectation.tensors)
    if _plainly_agree(observations, tensors, instance.dtype):
        return
    for index, expected in tensors.items():
        if index not in observations:
            continue
        by_value = values and index not in expectation.unjudged
        if not values and index in expectation.stays_finite:
            by_value = True
            expected = any_finite(expected)
        if found := _compare(instance, instance.probes[index], observations[index], expected, by_value):
            yield found


def agrees(instance: Instance, observations: Observations, expectation: Expectation) -> bool:
    return next(mismatches(instance, observations, expectation), None) is None


def statistical_mismatches(instance: Instance, observations: Observations, expectation: Expectation) -> list[Mismatch]:
    """Return what chance does not allow in a random output."""
    comparison = comparison_of(instance)
    if not comparison.is_random:
        return []
    unjudged = {index: expectation.tensors[index] for index in expectation.unjudged}
    return list(comparison.statistical_mismatches(instance, values_of(observations), unjudged))


def masked(instance: Instance, observations: Observations, tensors: Mapping[int, Expected]) -> Mapping[int, Expected]:
    """Return what is expected under the mask that the target drew, if it drew one."""
    comparison = comparison_of(instance)
    return comparison.masked(instance, values_of(observations), tensors) if comparison.is_random else tensors


def values_of(observations: Observations) -> dict[int, Array]:
    return {index: seen.values for index, seen in observations.items() if seen is not None}


def allowed_dtypes(instance: Instance, probe: Probe) -> tuple[str, ...]:
    """Return the right dtypes. A half-precision model may keep weights, their gradients and its state in float32."""
    if instance.compute:
        return instance.compute, instance.dtype
    if probe.kind == "output":
        return comparison_of(instance).output_dtypes(instance.dtype)
    of_weight = probe.tensor is not None and probe.tensor not in instance.inputs
    return (instance.dtype, "float32") if of_weight and instance.dtype in HALF else (instance.dtype,)


def may_be_missing(instance: Instance, probe: Probe, expected: Expected) -> bool:
    """Return whether this is a gradient of zero that the layer's comparison lets a target leave out."""
    may_omit = probe.kind == "gradients" and comparison_of(instance).omits_zero_gradients
    return may_omit and not (np.abs(expected.exact) > expected.tolerance).any()


def _plainly_agree(observations: Observations, tensors: Mapping[int, Expected], dtype: str) -> bool:
    """Compare all tensors at once. Whatever needs a closer look, such as a NaN, gives False."""
    actual = []
    for index, expected in tensors.items():
        seen = observations.get(index)
        if seen is None or seen.dtype != dtype or seen.values.shape != expected.exact.shape:
            return False
        actual.append(seen.values)
    return bool(actual) and Bounds.of(list(tensors.values())).admit(np.concatenate(actual, axis=None))


def _compare(
    instance: Instance, probe: Probe, observed: Observation | None, expected: Expected, by_value: bool
) -> Mismatch | None:
    if observed is None:
        if may_be_missing(instance, probe, expected):
            return None
        text = "the framework produced none"
        return Mismatch(kind="missing", tensor=probe.label, role=probe.kind, text=text, probe=probe.index)
    if observed.values.shape == expected.exact.shape:
        if probe.container is None and observed.dtype not in allowed_dtypes(instance, probe):
            text = f"expected {instance.dtype}, got {observed.dtype}"
            return Mismatch(kind="dtype", tensor=probe.label, role=probe.kind, text=text, probe=probe.index)
        if not by_value:
            return None
    return compare_tensor(
        observed.values, expected, instance.dtype, name=probe.label, role=probe.kind, probe=probe.index
    )


# The `expect` step: a property of an output that must hold whatever the conventions.


def broken_expects(instance: Instance, observed: Mapping[int, Array]) -> Iterator[tuple[int, Mismatch]]:
    """Yield each broken `expect` with its step. `observed` is by probe index; outputs that it lacks are passed over."""
    for position, step in enumerate(instance.steps):
        output = instance.output_probe(step.forward) if isinstance(step, Expect) else None
        if not isinstance(step, Expect) or output is None or output.index not in observed:
            continue
        probe = output.index
        for name, wanted in (("mean", step.mean), ("std", step.std)):
            if wanted is None:
                continue
            with np.errstate(all="ignore"):
                found = np.asarray(getattr(observed[probe], name)(axis=step.over))
            errors = np.nan_to_num(np.abs(found - wanted), nan=np.inf)
            if (errors > step.within).any():
                worst = np.unravel_index(np.argmax(errors), errors.shape)
                yield (
                    position,
                    Mismatch(
                        kind="expect",
                        tensor=f"{name} of the output",
                        role="output",
                        text=f"expected {wanted:g} within {step.within:g}, got {found[worst]:.4g}",
                        probe=probe,
                        index=tuple(map(int, worst)),
                        expected=wanted,
                        actual=float(found[worst]),
                        tolerance=step.within,
                        wrong=int((errors > step.within).sum()),
                        total=errors.size,
                    ),
                )


def require_true_expects(instance: Instance) -> None:
    """Refuse a case with an `expect` that the reference itself breaks."""
    if any(isinstance(step, Expect) for step in instance.steps):
        exact = {index: data[0] for index, data in evaluate_exactly(instance).values.items()}
        for position, mismatch in broken_expects(instance, exact):
            raise instance.steps[position].place.error(
                f"`expect` does not hold for the reference: {mismatch.tensor}: {mismatch.text}",
                "Correct the expectation, or change the steps so that it holds.",
            )
