"""What rounding to int8 explains in a layer. It follows from the source's weights and the layer's recorded tensors."""

import math
from collections.abc import Sequence

import numpy as np

from layerproof.port.pair import ModelInfo
from layerproof.port.recording import RecordedCall, Recording
from layerproof.port.tolerance import Tolerance, Values, is_continuous, summarize

INT8 = "int8"
_INPUT_LEVELS = 127  # PyTorch leaves one bit of the input unused
_OUTPUT_LEVELS = 255
_MARGIN = 1.5
_PEAK = 16  # in units of the limit of the root mean square
_DEVIATIONS = 4
_LEAST_GAIN = 0.01  # covers a scale for 128 steps in place of 127


def is_quantized(source: ModelInfo, calls: Sequence[RecordedCall], port: ModelInfo, layers: Sequence[int]) -> bool:
    """Return whether these layers of the port's hold in int8 the matrices of these calls of the source's."""
    in_source = [call.layer for call in calls]
    has_matrix = any(source.weight(n).ndim > 1 for layer in in_source for n in source.real_weights(layer))
    return has_matrix and any(map(port.int8_weights, layers)) and not any(map(source.int8_weights, in_source))


def quantization_tolerance(
    recording: Recording, source: ModelInfo, calls: Sequence[RecordedCall], output: int
) -> Tolerance:
    """Return the tolerance of the tensor `output`, if weights, input and output each have one scale for all values.

    That is the coarsest usual scheme. Each rounding error is uniform within a step, and a sum adds their variances.
    """
    y = recording.info(output)
    variance = _rounding_variance(recording.load(output), _OUTPUT_LEVELS)
    columns = y.size
    for call in calls:
        layer = source.layers[call.layer]
        x = next(filter(is_continuous, (recording.load(each.tensor) for each in call.inputs)), None)
        for name, number in layer.weights.items():
            if number not in source.sizes or (weight := source.weight(number)).ndim < 2:
                continue
            of_weight = (2 * float(np.abs(weight).max(initial=0)) / (_OUTPUT_LEVELS - 1)) ** 2 / 12
            if x is None:  # a table, whose rows are looked up
                variance += of_weight
                columns = min(columns, weight.shape[-1])
                continue
            order = next((view.order for view in layer.views if view.weight == name), None)
            terms = x.shape[-1] if order is None else weight.size // weight.shape[order[-1] if order else -1]
            of_input = _rounding_variance(x, _INPUT_LEVELS)
            variance += terms * (of_weight * summarize(x).typical ** 2 + of_input * summarize(weight).typical ** 2)
            columns = min(columns, weight.size // terms)
    # Similar inputs get the same errors, so only the columns of a weight count as independent.
    error = math.sqrt(variance) / y.typical
    scatter = _DEVIATIONS * error / math.sqrt(max(columns, 1))
    rms = _MARGIN * error + scatter
    # Values below half a step vanish, which shrinks the output by about the square of the error.
    return Tolerance(rms, _PEAK * rms, gain=_LEAST_GAIN + _MARGIN * (error**2 + scatter))


def _rounding_variance(values: Values, levels: int) -> float:
    """Return the variance of rounding to equal steps that span the values and zero."""
    finite = np.isfinite(values)
    return (float(values.max(initial=0, where=finite) - values.min(initial=0, where=finite)) / levels) ** 2 / 12


def wrong_rows(table: Values, quantized: Values) -> int:
    """Count the rows of an int8 table that are not the source's under any scale, for each row or for each column."""

    def misfits(axis: int) -> int:
        x, q = (each - each.mean(axis, keepdims=True) for each in (table, quantized.astype(np.float32)))
        with np.errstate(all="ignore"):
            slope = np.nan_to_num((x * q).sum(axis, keepdims=True) / (x * x).sum(axis, keepdims=True))
        lost = ~q.any(axis, keepdims=True) & (np.abs(x) > np.abs(table).max() / 64)
        return int(((np.abs(q - slope.clip(min=0) * x) > 2) | lost).any(1).sum())

    return misfits(1) and min(misfits(1), misfits(0))
