"""The checks that only a distribution's script has: of draws, and of their gradients' average."""

import json
import math
from collections.abc import Iterator

import numpy as np

from layerproof.catalogue.dtypes import Array
from layerproof.catalogue.instance import Instance
from layerproof.judge.samples import sample_test
from layerproof.judge.tolerance import Expectation
from layerproof.repro.languages import Language
from layerproof.results.records import Mismatch
from layerproof.targets.replies import Line

_MOST_SHOWN = 6


def distribution_checks(
    language: Language, instance: Instance, line: Line, expectation: Expectation, mismatch: Mismatch | None
) -> Iterator[str]:
    assert line.probe is not None
    probe, expected = instance.probes[line.probe], expectation.tensors[line.probe]
    label = json.dumps(probe.label)
    if mismatch is not None and mismatch.kind != "draw":
        return
    if instance.last_layer.is_sampler and probe.kind == "output":
        yield from _of_draws(language, instance, line.code, expected.exact.shape, mismatch)
    elif mismatch is not None:
        signs = np.packbits(expected.exact.ravel() > 0).tobytes().hex()
        yield language.call("unbiased", label, line.code, json.dumps(signs), mismatch.expected, mismatch.tolerance)


def _of_draws(
    language: Language, instance: Instance, code: str, shape: tuple[int, ...], mismatch: Mismatch | None
) -> Iterator[str]:
    test = sample_test(instance)
    support = test.support
    total = [] if support.total is None else [support.total, test.slack]
    yield language.call("supported", code, shape, _short(support.low), _short(support.high), support.whole, *total)
    spread = range(0, len(test.counts), len(test.counts) // _MOST_SHOWN + 1)
    for count in (test.counts[position] for position in (spread if mismatch is None else mismatch.index)):
        conditions = [(c.columns, c.coefficients, c.cut, c.of_logs) for c in count.conditions]
        yield f"{language.comment} How many {count.label}?"
        yield language.call("counted", code, count.draws_in_row * math.prod(support.shape), conditions, count.allowed)


def _short(bound: Array | float) -> object:
    values = np.asarray(bound)
    return float(values.flat[0]) if (values == values.flat[0]).all() else values.tolist()
