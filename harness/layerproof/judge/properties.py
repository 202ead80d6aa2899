"""The `expect` step: a property of an output that must hold whatever the conventions."""

from collections.abc import Iterator, Mapping

import numpy as np

from layerproof.catalogue.dtypes import Array
from layerproof.catalogue.instance import Instance
from layerproof.catalogue.steps import Expect
from layerproof.reference.evaluation import evaluate_exactly
from layerproof.results.records import Mismatch


def broken_expects(instance: Instance, observed: Mapping[int, Array]) -> Iterator[tuple[int, Mismatch]]:
    """Each broken `expect` with its step. `observed` is by probe index; outputs that it lacks are passed over."""
    for position, step in enumerate(instance.steps):
        if not isinstance(step, Expect) or (probe := output_probe(instance, step)) not in observed:
            continue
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


def output_probe(instance: Instance, step: Expect) -> int:
    return next(probe.index for probe in instance.probes if (probe.step, probe.kind) == (step.forward, "output"))


def require_true_expects(instance: Instance) -> None:
    """An `expect` that the reference itself breaks makes the case invalid."""
    if any(isinstance(step, Expect) for step in instance.steps):
        exact = {index: data[0] for index, data in evaluate_exactly(instance).values.items()}
        for position, mismatch in broken_expects(instance, exact):
            raise instance.steps[position].place.error(
                f"`expect` does not hold for the reference: {mismatch.tensor}: {mismatch.text}",
                "Correct the expectation, or change the steps so that it holds.",
            )
