"""The ONNX project's node tests, and the means to put one of them to the reference as cases."""

import json
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module

import numpy as np

from layerproof.catalogue.loading import load_case
from layerproof.errors import LayerproofError
from layerproof.judge.probes import mismatches, statistical_mismatches
from layerproof.judge.tolerance import expect
from layerproof.reference.execution import Execution
from layerproof.reference.faults import Fault
from layerproof.reference.optimizers import Slots
from layerproof.reference.registry import vocabulary
from layerproof.results.reply import Observation


class NoMapping(Exception):
    """The node asks for something that no case can say, or that none can judge."""


def require(condition):
    if not condition:
        raise NoMapping


class NodeTest:
    """Attributes are taken out as they are read, so that a mapping cannot overlook one."""

    def __init__(self, case):
        from onnx.helper import get_attribute_value

        [node], [(inputs, outputs)] = case.model.graph.node, case.data_sets
        self.name = case.name.removeprefix("test_")
        self.inputs, self.outputs = _by_position(node.input, inputs), _by_position(node.output, outputs)
        self.unread = {attribute.name: get_attribute_value(attribute) for attribute in node.attribute}

    def take(self, attribute, default=None):
        value = self.unread.pop(attribute, default)
        return value.decode() if isinstance(value, bytes) else value

    def padded_inputs(self, count):
        require(len(self.inputs) <= count)
        return [*self.inputs, *[None] * (count - len(self.inputs))]


def _by_position(names, arrays):
    remaining = iter(arrays)
    return [np.asarray(next(remaining)) if name else None for name in names]


@cache
def _collected(module):
    """Importing an operator's module computes its tests. The public collector would import every operator's."""
    package = import_module("onnx.backend.test.case.node")
    import_module(f"{package.__name__}.{module}")
    # An expanded test is the same data again, with the operator's function body in place of the node.
    return [case for case in package._NodeTestCases if "_expanded" not in case.name]


def node_tests(operator, module):
    return [NodeTest(case) for case in _collected(module) if case.model.graph.node[0].op_type == operator]


@dataclass
class Piece:
    """One case, and what ONNX expects of it. Arrays among the options become `.npy` files."""

    layer: str
    options: dict
    x: np.ndarray
    output: np.ndarray | None
    training: bool = False
    state: dict = field(default_factory=dict)  # weights at the end, by name
    rules: tuple = ()
    update: dict | None = None  # an optimizer, which takes one step with `upstream` as the output's gradient
    upstream: np.ndarray | None = None
    moments: dict = field(default_factory=dict)  # those that the optimizer starts with


def load(piece, folder):
    files = []

    def stored(array):
        files.append(f"{len(files)}.npy")
        np.save(folder / files[-1], array.astype(np.float64))
        return {"file": files[-1]}

    case = {
        "title": "From an ONNX node test",
        "dtype": piece.x.dtype.name,
        "grad": "overwrite" if piece.update else "none",
        "model": {piece.layer: piece.options},
        "inputs": {"x": piece.x},
        "steps": ["train" if piece.training else "eval", {"forward": "x"}],
    }
    if piece.update:
        case["inputs"]["upstream"] = piece.upstream
        case["steps"] += [{"backward": "upstream"}, {"update": piece.update}]
    (folder / "case.yaml").write_text(json.dumps(case, default=stored), encoding="utf-8")
    try:
        [instance] = load_case(folder / "case.yaml", "case", vocabulary())
    except LayerproofError as error:
        raise NoMapping(error.problem) from error
    return instance


def disagreements(piece, instance, fault=None):
    """ONNX's values are judged as a framework's would be."""
    expectation = expect(instance, piece.rules, _resumed(piece.moments) if piece.moments else fault)
    if expectation.inconclusive:
        raise NoMapping(expectation.inconclusive)
    due = {f"{piece.layer}.{name}": values for name, values in piece.state.items()}
    due = due if piece.output is None else {**due, "output": piece.output}
    last = {probe.label: probe.index for probe in instance.probes}
    seen = {last[label]: Observation(values.dtype.name, values.astype(np.float64)) for label, values in due.items()}
    assert seen and seen.keys() <= expectation.tensors.keys()
    wrong = [*mismatches(instance, seen, expectation), *statistical_mismatches(instance, seen, expectation)]
    return [f"{mismatch.tensor}: {mismatch.text}" for mismatch in wrong]


def _resumed(moments):
    """A case's optimizer starts from nothing, and ONNX's tests hand theirs its moments."""

    class Resumed(Execution):
        def update(self, optimizer, found):
            [weight] = self.trainable
            given = {name: self.values[weight].constant(np.array(values, float)) for name, values in moments.items()}
            self.slots[weight] = Slots(lambda name: self.rule(name, {}).choice, moments=given)
            super().update(optimizer, found)

    return Fault("resumed", "", execution=Resumed)
