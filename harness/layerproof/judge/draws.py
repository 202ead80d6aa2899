"""Dropout in training. What was dropped is read from the output; the rest must then follow, and look random."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from layerproof.catalogue.dtypes import Array
from layerproof.catalogue.instance import Instance
from layerproof.catalogue.steps import Forward
from layerproof.judge.binomial import allowed_counts
from layerproof.results.records import Mismatch

FALSE_ALARM = 1e-10  # for each side of each count

Mask = NDArray[np.bool_]


@dataclass(frozen=True)
class Draw:
    """One forward pass in training."""

    output: int  # its probe
    masked: tuple[int, ...]  # the probes that are zero wherever the output is: itself, and the input's gradients
    dropped: tuple[int, int]  # the fewest and the most zeros that chance allows
    again: tuple[int, tuple[int, int]] | None  # the last draw of the same shape, and the same for zeros in both


def draws_of(instance: Instance) -> list[Draw]:
    draws: list[Draw] = []
    last: dict[tuple[int, ...], int] = {}
    for index, step in enumerate(instance.steps if instance.drop_rate else ()):
        if isinstance(step, Forward) and step.training:
            masked = [p.index for p in instance.probes if p.step in (index, *step.backwards) and p.kind != "state"]
            size, shape = step.input.size, step.input.shape
            again = (last[shape], _bounds(size, instance.drop_rate**2)) if shape in last else None
            draws.append(Draw(masked[0], tuple(masked), _bounds(size, instance.drop_rate), again))
            last[shape] = masked[0]
    return draws


@cache  # asked for again with each fault that is tried
def _bounds(trials: int, chance: float) -> tuple[int, int]:
    fewest, most = allowed_counts(trials, chance, chance, FALSE_ALARM)
    return int(fewest), int(most)


def dropped_by_probe(instance: Instance, observed: Mapping[int, Array]) -> dict[int, Mask]:
    return {
        probe: observed[draw.output] == 0
        for draw in draws_of(instance)
        if draw.output in observed
        for probe in draw.masked
    }


def unlikely_draws(instance: Instance, observed: Mapping[int, Array]) -> Iterator[tuple[int, Mismatch]]:
    """Each count that chance does not allow, with its step."""
    for draw in draws_of(instance):
        if draw.output not in observed:
            continue
        zeros = observed[draw.output] == 0
        counts = [("number of dropped elements", zeros, draw.dropped)]
        if draw.again is not None and draw.again[0] in observed:
            counts.append(("number dropped twice in a row", zeros & (observed[draw.again[0]] == 0), draw.again[1]))
        for name, counted, (low, high) in counts:
            if not low <= (count := int(counted.sum())) <= high:
                yield (
                    instance.probes[draw.output].step,
                    Mismatch(
                        kind="draw",
                        tensor=name,
                        role="output",
                        text=f"expected {low} to {high} of {counted.size}, got {count}",
                        probe=draw.output,
                        expected=(low + high) / 2,
                        actual=count,
                        tolerance=(high - low) / 2,
                    ),
                )
