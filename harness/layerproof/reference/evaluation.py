"""Evaluating an instance: once exactly, and then with noisy copies."""

import numpy as np

from layerproof.catalogue.dtypes import Array
from layerproof.catalogue.instance import Instance
from layerproof.reference.arithmetic import PRECISIONS, Arithmetic, Precision
from layerproof.reference.conventions import Rules
from layerproof.reference.execution import Execution, Trace
from layerproof.reference.faults import Fault
from layerproof.reference.layer import Layer

# The number of noisy copies, by the most elements of the largest tensor.
_COPIES = {2048: 32}
_COPIES_IN_HALF = {2**15: 32, 2**18: 16}  # the limits on a whole tensor's error are tighter with more
_FEWEST_COPIES = 8


def precision_of(instance: Instance, fault: Fault | None = None) -> Precision:
    changed = fault.precision(instance.precision) if fault and fault.precision else None
    return changed or PRECISIONS[instance.precision]


def evaluate_exactly(instance: Instance, rules: Rules = (), fault: Fault | None = None) -> Trace:
    return execution_of(instance, Arithmetic(precision_of(instance, fault)), rules, fault).run()


def exact_value(instance: Instance, probe: int, rules: Rules, fault: Fault) -> Array | None:
    """Of one probe, without the steps that follow it. None if the instance is refused before."""
    found = execution_of(instance, Arithmetic(precision_of(instance, fault)), rules, fault).run(probe).values.get(probe)
    return None if found is None else np.asarray(found[0])


def evaluate(instance: Instance, rules: Rules = (), fault: Fault | None = None) -> Trace:
    dry = Arithmetic(precision_of(instance, fault))
    execution_of(instance, dry, rules, fault).run()
    by_size = _COPIES_IN_HALF if dry.precision.is_half else _COPIES
    copies = next((count for most, count in by_size.items() if dry.largest_tensor <= most), _FEWEST_COPIES)
    return execution_of(instance, Arithmetic(dry.precision, copies, dry.longest_sum), rules, fault).run()


def execution_of(instance: Instance, arithmetic: Arithmetic, rules: Rules, fault: Fault | None = None) -> Execution:
    layers = {}
    for node in instance.model.layers():
        assert isinstance(node.options, Layer)
        layers[node] = fault.variant_of(node.options) if fault else node.options
    return (fault.execution if fault else Execution)(instance, arithmetic, rules, layers)
