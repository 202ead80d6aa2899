"""An instance's steps on a user's layer, answered as a worker answers `run`."""

from __future__ import annotations

import functools
import importlib.util
import inspect
from pathlib import Path
from typing import Any, Mapping

import numpy as np

from layerproof_kit.custom.functions import Functions
from layerproof_kit.custom.subject import Misfit, Subject
from layerproof_kit.instance import Instance, Step, wire_type

_ADAPTERS = Path(__file__).parents[3]


@functools.lru_cache(maxsize=None)
def frameworks() -> dict[str, Any]:
    """Each `custom_layer.py`, by its folder's name."""
    found = {}
    for path in sorted(_ADAPTERS.glob("*/custom_layer.py")):
        spec = importlib.util.spec_from_file_location(f"{__package__}.{path.parent.name}", path)
        assert spec is not None and spec.loader is not None
        module = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
        found[path.parent.name] = module
    return found


def subject_of(layer: Any) -> Subject:
    """`layer` is a framework's layer, one or two functions, or something to call without arguments for those."""
    for framework in frameworks().values():
        subject: Subject | None = framework.adopt(layer)
        if subject is not None:
            return subject
    if isinstance(layer, tuple) and len(layer) == 2 and all(map(callable, layer)):
        return Functions(*layer)
    if not callable(layer):
        raise Misfit(f"a {type(layer).__name__} is no layer. Pass a layer, or the functions `(forward, backward)`.")
    try:
        inspect.signature(layer).bind()
    except (TypeError, ValueError):
        if isinstance(layer, type):
            raise Misfit(f"the class {layer.__name__} needs arguments. Pass a layer that it made.") from None
        return Functions(layer)
    return subject_of(layer())


class Performance:
    """`setup` holds the user's `names`, the `operands` among the weights, and whether `x` holds `indices`."""

    def __init__(self, subject: Subject, described: dict[str, Any], payload: bytes, setup: Mapping[str, Any]) -> None:
        self.subject, self.setup = subject, setup
        self.instance = Instance(described, payload)
        node = self.instance.model
        self.tensors = {"x": self.instance.inputs[0], **node.weights, **node.constants}
        self.weights = {name: tensor for name, tensor in node.weights.items() if name not in setup["operands"]}
        self.values = dict(zip(self.instance.tensors, self.instance.arrays))
        self.reply: dict[str, Any] = {"tensors": [], "missing": []}
        self.error: Exception | None = None
        self._chunks: list[bytes] = []
        self._step: int | None = None
        self._inputs: dict[str, Any] = {}
        self._gradients: Mapping[str, Any] = {}
        self._output: Any = None

    def run(self) -> tuple[dict[str, Any], bytes]:
        try:
            self._perform()
        except Misfit as misfit:
            return {"problem": {"kind": "not_implemented", "message": str(misfit)}}, b""
        except Exception as error:
            self.error = error
            self.reply["problem"] = {"kind": "error", "step": self._step, "message": f"{type(error).__name__}: {error}"}
        return self.reply, b"".join(self._chunks)

    def _perform(self) -> None:
        subject = self.subject
        accumulate = any(tensor.grad == "accumulate" for tensor in self.tensors.values())
        if accumulate and not subject.has_buffers:
            raise Misfit('this kind of layer returns its gradients, and has no buffers. Drop grad="accumulate".')
        for name, tensor in self.tensors.items():
            if name not in self.weights:
                dtype = "int64" if name == "x" and self.setup["indices"] else tensor.dtype
                self._inputs[name] = subject.tensor(self.values[tensor], dtype, tensor.grad)
        subject.build(self._inputs)
        with subject.borrowed():
            subject.bind(self.instance.model.kind, self.weights, self.setup["names"])
            for name, tensor in self.weights.items():
                subject.load(name, self.values[tensor], tensor)
            for step in self.instance.steps:
                self._step = step.index
                self._observe(step, state=True)
                if step.op == "forward":
                    by = [name for name, tensor in self.tensors.items() if tensor.needs_grad and step.backwards]
                    self._output = subject.forward(self._inputs, step.training, by)
                elif step.op == "backward" and self.instance.differentiated(step):
                    upstream = subject.tensor(self.values[step.upstream], step.upstream.dtype)
                    self._gradients = subject.backward(upstream, accumulate)
                self._observe(step, state=False)

    def _observe(self, step: Step, *, state: bool) -> None:
        names = {tensor: name for name, tensor in self.tensors.items()}
        for probe in step.probes:
            if (probe["kind"] == "state") != state or probe.get("optional"):
                continue
            name = names[self.instance.tensors[probe["tensor"]]] if "tensor" in probe else ""
            if state:
                seen = self.subject.state(name) if name in self.weights else self._inputs[name]
            else:
                seen = self._gradients.get(name) if name else self._output
            if seen is None:
                self.reply["missing"].append(probe["id"])
                continue
            values, dtype = self.subject.read(seen)
            values = self.subject.arranged(name, values)
            self._chunks.append(np.asarray(values, wire_type(dtype)).tobytes())
            self.reply["tensors"].append({"probe": probe["id"], "dtype": dtype, "shape": np.shape(values)})
