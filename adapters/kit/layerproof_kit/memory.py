"""One run of a kernel, forward and backward, with its memory watched. It compares no value with an expected one.

A scenario is a dict that JSON can carry. Without any key it is the plain run.

    tensor, strides, offset   The layout of one input or upstream gradient.
    guard, fresh              What lies around the tensors, and what uninitialized buffers hold. The default is NaN.
    frozen                    An input that needs no gradient this time.
    sequence                  no_grad: the forward pass alone, with nothing recorded for a backward.
                              later_call: a call on other values follows.
                              two_forwards: a forward pass on other values comes before the backward.
                              updated: a call on other values came first, and its inputs were then updated in place.
"""

from __future__ import annotations

import contextlib
import importlib
import math
import traceback
from typing import Any, Iterator, Mapping, NamedTuple, Sequence

import numpy as np

from layerproof_kit import loading
from layerproof_kit.backend import Backend, Placed, TensorFunction, Tensors, UsageError

__all__ = ["AFTER", "FLOATS", "GRADIENT", "UPSTREAM", "Call", "Observed", "UsageError", "formula_backend", "run"]

GRADIENT = "gradient of {}"
UPSTREAM = "upstream gradient of {}"
AFTER = "{} after the call"
FLOATS = ("float16", "bfloat16", "float32", "float64")
_FIRST_FRAMES = 3


class Call(NamedTuple):
    function: TensorFunction  # gets all of `tensors`, and returns the outputs by name
    tensors: Tensors
    tracked: Sequence[str]  # those of `tensors` that get gradients
    upstreams: Tensors  # by output. Without any there is no backward pass
    variables: Mapping[str, Any] = {}  # the handles of a layer's variables that get gradients
    training: bool = True  # the mode of the backward pass, in a framework where it has one


class Fault(NamedTuple):
    cause: str
    tensor: str  # an input, an upstream gradient, an output or a gradient; empty for a buffer of the kernel's own
    text: str


class Observed(NamedTuple):
    # The values and the dtype of each output, each GRADIENT that was computed, and each changed input AFTER the call.
    tensors: dict[str, tuple[Any, str]]
    faults: list[Fault]
    error: str  # what the kernel raised, and where


def formula_backend() -> Backend:
    """Return the backend in whose framework the reference of `assert_matches` is written."""
    try:
        backend = loading.find_backend(importlib.import_module("torch").empty(0))
    except ImportError:
        raise UsageError("`assert_matches` needs PyTorch in this process. Install `torch`.") from None
    assert backend is not None
    return backend


def run(backend: Backend, call: Call, scenario: Mapping[str, Any]) -> Observed:
    """Run the call in this scenario. `call`'s tensors are not changed."""
    first = _Pass(backend, call, scenario)
    sequence = scenario.get("sequence")
    try:
        if sequence == "updated":
            first.inputs = _call_on_other_values(backend, call, backward=True).inputs
        first.forward()
        if sequence == "two_forwards":
            _call_on_other_values(backend, call, backward=False)
            first.look_for_changes("a later call")
        if sequence != "no_grad":
            first.backward()
        if sequence == "later_call":
            _call_on_other_values(backend, call, backward=True)
            first.look_for_changes("a later call")
    except UsageError:
        raise
    except Exception as error:
        return Observed(first.values, first.faults, _describe(error, first.stage, backend.target))
    return Observed(first.values, first.faults, "")


def _call_on_other_values(backend: Backend, call: Call, *, backward: bool) -> _Pass:
    second = _Pass(backend, call, {}, has_other_values=True)
    with contextlib.suppress(Exception):  # these values may lie outside the kernel's domain
        second.forward()
        if backward:
            second.backward()
    return second


def _describe(error: Exception, stage: str, framework: str) -> str:
    """Return what was raised, and where: the first frames, which are the user's own, and the innermost one."""
    frames = [
        (frame, line)
        for raised in filter(None, (error, error.__cause__))
        for frame, line in traceback.walk_tb(raised.__traceback__)
        if not frame.f_globals.get("__name__", "").startswith((f"{framework}.", "layerproof_", "layerproof."))
    ]
    del frames[_FIRST_FRAMES:-1]
    where = "".join(traceback.StackSummary.extract(frames).format())
    return f"the {stage} raised {type(error).__name__}: {error}\n{where}".rstrip()


def _same_values(first: Any, second: Any) -> bool:
    """Return whether two arrays hold the same values. Any NaN equals any other."""
    return first.shape == second.shape and bool(((first == second) | ((first != first) & (second != second))).all())


class _Pass:
    """A forward and a backward pass."""

    def __init__(
        self, backend: Backend, call: Call, scenario: Mapping[str, Any], has_other_values: bool = False
    ) -> None:
        self.has_other_values = has_other_values
        self.backend = backend
        self.call = call
        self.scenario = scenario
        self.stage = "forward pass"
        self.inputs: dict[str, Placed] = {}
        self.upstreams: dict[str, Placed] = {}
        self.buffers: list[Placed] = []
        self.results: Tensors = {}
        self.values: dict[str, tuple[Any, str]] = {}
        self.faults: list[Fault] = []
        self.pullback: TensorFunction | None = None

    def forward(self) -> None:
        backend, call = self.backend, self.call
        is_recorded = self.scenario.get("sequence") != "no_grad"
        names = [name for name in call.tracked if is_recorded and name != self.scenario.get("frozen")]
        tracked = {name: self._new(call.tensors[name]) for name in names}
        for tensor in tracked.values():
            backend.track(tensor)
        if is_recorded and (tracked or call.variables):
            outputs, self.pullback = backend.isolated_vjp(self._function, tracked, call.variables, call.training)
        else:
            with contextlib.nullcontext() if is_recorded else backend.no_grad():
                outputs = self._function({})
        self._keep(outputs)
        for name, placed in self.inputs.items():
            if placed.is_changed():
                self.values[AFTER.format(name)] = self._copy(placed.tensor)
                self._add("input_overwritten", name, f"the forward pass overwrites {name}")
        self._look_at_guards()

    def backward(self) -> None:
        if self.pullback is None or not self.call.upstreams:
            return
        self.stage = "backward pass"
        upstreams = {}
        for name, tensor in self.call.upstreams.items():
            if name in self.results and tuple(self.results[name].shape) == tuple(tensor.shape):
                label = UPSTREAM.format(name)
                self.upstreams[label] = self._place(label, self._untracked(tensor), tensor)
                upstreams[name] = self.upstreams[label].tensor
        with self._fresh_buffers():
            gradients = self.pullback(upstreams)
        for name, placed in self.inputs.items():
            if placed.is_changed():
                self._add("input_overwritten", name, f"the backward pass overwrites {name}")
        for name, placed in self.upstreams.items():
            if placed.is_changed():
                self._add("upstream_overwritten", name, f"the backward pass overwrites the {name}")
        self._look_at_guards()
        self.look_for_changes("the backward pass", "output_overwritten")
        self._keep({GRADIENT.format(name): gradient for name, gradient in gradients.items() if gradient is not None})

    def look_for_changes(self, culprit: str, cause: str = "result_reused") -> None:
        """Note each output or gradient that no longer has the values with which it was returned."""
        for name, tensor in self.results.items():
            now = self.backend.to_numpy(tensor)[0]
            if name not in self._at_fault("output_overwritten") and not _same_values(now, self.values[name][0]):
                self._add(cause, name, f"{culprit} changes the {name} after it was returned")

    def _function(self, tracked: Tensors) -> Tensors:
        for name, given in self.call.tensors.items():
            tensor = tracked[name] if name in tracked else self._untracked(given)
            if name in self.inputs:
                self.inputs[name].fill(tensor)
            else:
                self.inputs[name] = self._place(name, tensor, given)
        with self._fresh_buffers():
            return self.call.function({name: placed.tensor for name, placed in self.inputs.items()})

    def _new(self, given: Any) -> Any:
        values = self.backend.to_numpy(given)[0]
        return self.backend.factory_like(given)(np.roll(values, 1) * 0.75 if self.has_other_values else values)

    def _untracked(self, given: Any) -> Any:
        return self._new(given) if self.has_other_values and self.backend.dtype_name(given) in FLOATS else given

    def _place(self, name: str, tensor: Any, given: Any) -> Placed:
        layout = self.scenario if self.scenario.get("tensor") == name else {}
        strides = layout.get("strides", self.backend.strides(given))
        return self.backend.place(tensor, strides, layout.get("offset", 0), self.scenario.get("guard", math.nan))

    @contextlib.contextmanager
    def _fresh_buffers(self) -> Iterator[None]:
        with self.backend.fresh_buffers(self.scenario.get("fresh", math.nan)) as buffers:
            yield
        self.buffers += buffers

    def _look_at_guards(self) -> None:
        for name, placed in {**self.inputs, **self.upstreams}.items():
            if placed.is_overrun():
                self._add(
                    "out_of_bounds_write", name, f"the {self.stage} writes to memory beside the elements of {name}"
                )
        for placed in self.buffers:
            if placed.is_overrun():
                text = f"the {self.stage} writes past the end of a new tensor of shape {list(placed.tensor.shape)}"
                self._add("out_of_bounds_write", "", text)

    def _keep(self, results: Tensors) -> None:
        self.results.update(results)
        self.values.update({name: self._copy(tensor) for name, tensor in results.items()})

    def _copy(self, tensor: Any) -> tuple[Any, str]:
        values, dtype = self.backend.to_numpy(tensor)
        return np.array(values), dtype

    def _at_fault(self, cause: str) -> list[str]:
        return [fault.tensor for fault in self.faults if fault.cause == cause]

    def _add(self, cause: str, tensor: str, text: str) -> None:
        if tensor not in self._at_fault(cause):
            self.faults.append(Fault(cause, tensor, text))
