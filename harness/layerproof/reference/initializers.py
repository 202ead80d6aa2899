"""What a fresh model's weights may be, before anything is loaded into them."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import ClassVar

import numpy as np

from layerproof.catalogue.instance import Instance, Probe
from layerproof.catalogue.tensors import Normal, Tensor
from layerproof.reference.comparison import Comparison, Expected, Mask, Observed, ScriptCall, count_mismatch
from layerproof.results.records import Mismatch

# A layer draws its own weights at the scale that initializers use. No normal sample is to be expected beyond this.
_DEVIATIONS = 7


class Initialized(Comparison):
    """A weight for which frameworks share a value has that value. Any other is bounded, and a matrix is not zero."""

    is_random: ClassVar = True

    def adjusted(self, expected: Expected, probe: Probe, undefined: Mask | None) -> Expected:
        if probe.tensor is None or isinstance(source := probe.tensor.source, float):
            return expected
        bound = _DEVIATIONS * source.std if isinstance(source, Normal) else math.inf
        zeros = np.zeros(probe.tensor.shape)
        return replace(expected, exact=zeros, tolerance=zeros + bound, limits=None)

    def statistical_mismatches(
        self, instance: Instance, observed: Observed, unjudged: Mapping[int, Expected]
    ) -> Iterator[Mismatch]:
        for probe in instance.probes:
            if probe.index in observed and (tensor := _random_matrix(probe)):
                count = int((observed[probe.index] == 0).sum())
                if count > tensor.size // 2:
                    name = f"number of zeros in {tensor.name}"
                    yield count_mismatch(
                        name, probe.index, count, (0, tensor.size // 2), str(tensor.size), role="state"
                    )

    def script_calls(
        self, instance: Instance, probe: Probe, code: str, expected: Expected, mismatch: Mismatch | None
    ) -> Iterator[ScriptCall]:
        if tensor := _random_matrix(probe):
            yield ScriptCall("dropped", (code, (0, tensor.size // 2)), comment="Few weights may be zero.")


def _random_matrix(probe: Probe) -> Tensor | None:
    """Return the probe's weight if no framework starts it at zero."""
    tensor = probe.tensor
    is_bias = tensor is None or tensor.name.endswith("bias") or len(tensor.shape) < 2
    return tensor if tensor and not is_bias and isinstance(tensor.source, Normal) else None


INITIALIZED = Initialized()
