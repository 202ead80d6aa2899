"""The framework's half of `assert_conforms`: an instance's steps on a user's layer. It judges nothing.

The harness calls `run_instance` in its own process, or starts this module as a worker in a target's environment.
"""

from __future__ import annotations

import inspect
import json
import sys
import traceback
from pathlib import Path
from typing import Any, Mapping, NamedTuple, Sequence

import numpy as np

from layerproof_kit import loading, trees
from layerproof_kit.backend import Backend, NumPyBackend, TensorFunction, Tensors, UsageError
from layerproof_kit.frames import Pipes
from layerproof_kit.instance import Instance, Step, Tensor, wire_type
from layerproof_kit.serving import PROTOCOL

_SYNONYMS = {
    "gamma": ("weight", "scale"),
    "beta": ("bias", "offset"),
    "running_mean": ("moving_mean", "mean"),
    "running_var": ("moving_variance", "moving_var", "running_variance", "var"),
    "kernel": ("weight",),
    "table": ("weight", "embeddings", "embedding"),
}


def resolve_layer(layer: Any, adapter: Path | None = None) -> tuple[Backend, Any]:
    """Return the backend, and the layer or function to call.

    Args:
        layer: A framework's layer, a NumPy function, `(forward, backward)`, or a factory of any of these.
        adapter: A folder to consider beside the built-in adapters.
    """
    backend = loading.find_backend(layer, adapter)
    if backend is not None and backend.is_layer(layer):
        backend.require("call")
        return backend, layer
    if isinstance(layer, tuple) and len(layer) == 2 and all(map(callable, layer)):
        forward, backward = layer
        return NumPyBackend(backward), forward
    if not callable(layer):
        raise UsageError(f"a {type(layer).__name__} is no layer. Pass a layer, or the functions `(forward, backward)`.")
    try:
        inspect.signature(layer).bind()
    except (TypeError, ValueError):
        if isinstance(layer, type):
            raise UsageError(f"the class {layer.__name__} needs arguments. Pass an instance of it.") from None
        return NumPyBackend(), layer
    return resolve_layer(layer(), adapter)


def run_instance(
    backend: Backend, layer: Any, described: dict[str, Any], payload: bytes, setup: Mapping[str, Any]
) -> tuple[dict[str, Any], bytes, Exception | None]:
    """Run an instance on a layer. Return a worker's reply to `run`, its payload, and what the layer raised.

    Args:
        backend: That of the layer.
        layer: What `resolve_layer` returned.
        described: The instance, as in a request.
        payload: Its tensors.
        setup: The user's `names`, and the names of the reference's `operands` in order.
    """
    run = _LayerRun(backend, layer, Instance(described, payload), setup)
    raised = None
    try:
        run.run()
    except UsageError as error:
        return {"problem": {"kind": "not_implemented", "message": str(error)}}, b"", None
    except Exception as error:
        raised = error
        run.reply["problem"] = {"kind": "error", "step": run.step, "message": f"{type(error).__name__}: {error}"}
    return run.reply, b"".join(run.chunks), raised


class _BoundWeight(NamedTuple):
    """The variable that holds one of the reference's weights."""

    path: str
    handle: Any
    axes: Sequence[int]  # the reference's axes, in the variable's order
    shape: tuple[int, ...]  # the variable's, which may have further axes of size 1
    reference_shape: tuple[int, ...]

    def from_reference(self, values: Any) -> Any:
        return values.transpose(self.axes).reshape(self.shape)

    def to_reference(self, values: Any) -> Any:
        """Return the weight or its gradient in the reference's layout. A wrong shape is left for the judge to see."""
        if values.shape != self.shape:
            return values
        return values.reshape([self.reference_shape[axis] for axis in self.axes]).transpose(np.argsort(self.axes))


def _bind_weights(
    backend: Backend, layer: Any, kind: str, weights: Mapping[str, Tensor], names: Mapping[str, Any]
) -> dict[str, _BoundWeight]:
    """Find the layer's variable for each of the reference's weights. `names` holds paths, or paths with axes."""
    variables = {variable.name: variable for variable in backend.variables(layer, recurse=True)}
    bound = {}
    for name, tensor in weights.items():
        given = names.get(name)
        wanted, axes = given if isinstance(given, (list, tuple)) else (given, None)
        path = _find_variable(name, wanted, list(variables))
        axes = axes or backend.weight_axes(kind, name, path, len(tensor.shape))
        if sorted(axes) != list(range(len(tensor.shape))):
            raise UsageError(f"{axes} is no order of the axes of `{name}`, whose shape is {list(tensor.shape)}")
        handle = variables[path].handle
        shape = [int(size) for size in backend.value(handle).shape]
        needed = [tensor.shape[axis] for axis in axes]
        if [size for size in shape if size != 1] != [size for size in needed if size != 1]:
            raise UsageError(
                f"`{path}` has the shape {shape}, and for this input `{name}` needs {needed}. "
                "Check the input's shape and the reference's options."
            )
        bound[name] = _BoundWeight(path, handle, axes, tuple(shape), tensor.shape)
    used = {weight.path for weight in bound.values()}
    for path, variable in variables.items():
        if variable.trainable and path not in used:
            raise UsageError(f"the layer trains `{path}`, which the reference lacks. Check the reference's options.")
    return bound


def _find_variable(name: str, wanted: str | None, paths: Sequence[str]) -> str:
    for word in [wanted] if wanted else [name, *_SYNONYMS.get(name, ())]:
        found = [path for path in paths if path == word] or [path for path in paths if path.endswith(f".{word}")]
        if len(found) == 1:
            return found[0]
        if found:
            break
    listed = ", ".join(f"`{path}`" for path in paths) or "none"
    raise UsageError(
        f"cannot tell which of the layer's variables is `{name}`; it has {listed}. "
        f"Say so with names={{{name!r}: ...}}, or switch the weight off in the reference's options."
    )


def _name_outputs(returned: Mapping[tuple[Any, ...], Any], names: Sequence[str]) -> Tensors:
    """Give a layer's flattened result the names of the reference's outputs: by key in a dict, and else in order."""
    listed = ", ".join(f"`{name}`" for name in names)
    outputs = {}
    unnamed = []
    for path, tensor in returned.items():
        if not path or isinstance(path[-1], int):
            unnamed.append(tensor)
        elif path[-1] in names:
            outputs[path[-1]] = tensor
        else:
            raise UsageError(f"the layer returns `{path[-1]}`, which the reference lacks. Its outputs are {listed}.")
    remaining = [name for name in names if name not in outputs]
    if len(returned) != len(names) or len(unnamed) != len(remaining):
        count = "1 tensor" if len(returned) == 1 else f"{len(returned)} tensors"
        raise UsageError(
            f"the layer returns {count}, and the reference returns {listed}. "
            "Return those as a tuple or a dict, or check the reference's options, such as `return_state`."
        )
    return {**outputs, **dict(zip(remaining, unnamed))}


class _LayerRun:
    """One instance on one layer. Tensors go by the reference's names: `x`, the weights and the operands.

    A layer holds its weights in variables. A function has none, so it gets the weights as arguments.
    """

    def __init__(self, backend: Backend, layer: Any, instance: Instance, setup: Mapping[str, Any]) -> None:
        self.backend = backend
        self.layer = layer
        self.instance = instance
        self.names = setup["names"]
        self.is_function = not backend.is_layer(layer)
        node = instance.model
        x, *fed = instance.inputs
        known = {**node.weights, **node.constants, **dict(zip(node.inputs, fed))}
        self.weights = {name: tensor for name, tensor in node.weights.items() if name not in setup["operands"]}
        self.tensors = {"x": x, **self.weights, **{name: known[name] for name in setup["operands"]}}
        self.arrays = dict(zip(instance.tensors, instance.arrays))
        self.accumulate = any(tensor.grad == "accumulate" for tensor in self.tensors.values())
        self.arguments: Tensors = {}
        self.bound: dict[str, _BoundWeight] = {}
        self.outputs: Tensors = {}
        self.gradients: Tensors = {}
        self.pullback: TensorFunction | None = None
        self.step: int | None = None
        self.reply: dict[str, Any] = {"tensors": [], "missing": []}
        self.chunks: list[bytes] = []

    def run(self) -> None:
        if self.accumulate and not self.backend.has_gradient_buffers:
            raise UsageError('this kind of layer returns its gradients, and has no buffers. Drop grad="accumulate".')
        if self.is_function and self.names:
            raise UsageError("functions get the weights under the reference's names. Drop `names`.")
        self._make_arguments()
        self.backend.build(self.layer, *_split(self.arguments))
        with self.backend.restoring(self.layer):
            if not self.is_function:
                self._load_weights()
            for step in self.instance.steps:
                self.step = step.index
                self._observe([probe for probe in step.probes if probe["kind"] == "state"])
                if step.op == "forward":
                    self._forward(step)
                elif step.op == "backward":
                    self._backward(step)
                self._observe([probe for probe in step.probes if probe["kind"] != "state"])

    def _make_arguments(self) -> None:
        for name, tensor in self.tensors.items():
            if self.is_function or name not in self.weights:
                is_float_mask = tensor.dtype == "bool" and not self.backend.has_boolean_masks()
                dtype = self.instance.dtype if is_float_mask else tensor.dtype
                self.arguments[name] = self.backend.from_numpy(self.arrays[tensor], dtype, self.layer)
                if tensor.needs_grad:
                    self.backend.track(self.arguments[name], tensor.grad == "accumulate")

    def _load_weights(self) -> None:
        self.bound = _bind_weights(self.backend, self.layer, self.instance.model.kind, self.weights, self.names)
        for name, weight in self.bound.items():
            tensor = self.weights[name]
            self.backend.assign(weight.handle, weight.from_reference(self.arrays[tensor]))
            if tensor.needs_grad:
                self.backend.zero_gradient(weight.handle, tensor.grad == "accumulate")

    def _forward(self, step: Step) -> None:
        def function(differentiated: Tensors) -> Tensors:
            result = self.backend.call(self.layer, *_split({**self.arguments, **differentiated}), step.training)
            returned = trees.flatten(result, self.backend.is_tensor)
            for path in list(returned):
                if self.is_function and path and path[-1] in self.weights:  # a function returns its new state
                    self.arguments[path[-1]] = returned.pop(path)
            return _name_outputs(returned, list(self.instance.model.outputs))

        if not self.instance.differentiated(step):
            self.pullback = None
            with self.backend.no_grad():
                self.outputs = function({})
            return
        inputs = {name: value for name, value in self.arguments.items() if self.tensors[name].needs_grad}
        variables = {name: weight.handle for name, weight in self.bound.items() if self.tensors[name].needs_grad}
        self.outputs, self.pullback = self.backend.vjp(
            function, inputs, variables, training=step.training, accumulate=self.accumulate
        )

    def _backward(self, step: Step) -> None:
        if self.pullback is None:
            return
        upstreams = {}
        for name, tensor in step.upstreams.items():
            array = self.arrays[tensor][0] if self._omits_leading_axis(name) else self.arrays[tensor]
            upstreams[name] = self.backend.from_numpy(array, tensor.dtype, self.layer)
        self.gradients = self.pullback(upstreams)

    def _omits_leading_axis(self, output: str) -> bool:
        """Return whether a further output lacks a first axis of size 1, as the state of a Keras LSTM does."""
        shape = getattr(self.outputs[output], "shape", ())
        return output != "output" and (1, *shape) == self.instance.model.outputs[output]

    def _state(self, name: str) -> Any:
        """Return a weight's tensor. It is looked up again, as a layer may replace a variable with a new one."""
        if name not in self.bound:
            return self.arguments[name]
        handles = {variable.name: variable.handle for variable in self.backend.variables(self.layer, recurse=True)}
        return self.backend.value(handles[self.bound[name].path])

    def _observe(self, probes: list[dict[str, Any]]) -> None:
        names = {tensor: name for name, tensor in self.tensors.items()}
        for probe in probes:
            if probe.get("optional"):
                continue
            if probe["kind"] == "output":
                name = probe.get("output", "output")
                tensor = self.outputs[name]
            else:
                name = names[self.instance.tensors[probe["tensor"]]]
                tensor = self._state(name) if probe["kind"] == "state" else self.gradients.get(name)
            if tensor is None:
                self.reply["missing"].append(probe["id"])
                continue
            values, dtype = self.backend.to_numpy(tensor)
            if probe["kind"] == "output" and self._omits_leading_axis(name):
                values = values[np.newaxis]
            elif name in self.bound:
                values = self.bound[name].to_reference(values)
            self.chunks.append(np.asarray(values, wire_type(dtype)).tobytes())
            self.reply["tensors"].append({"probe": probe["id"], "dtype": dtype, "shape": np.shape(values)})


def _split(arguments: Tensors) -> tuple[list[Any], Tensors]:
    """Return the positional and the keyword arguments of a call. Only the first input is positional."""
    return [arguments["x"]], {name: value for name, value in arguments.items() if name != "x"}


def main(setup: Mapping[str, Any]) -> None:
    """Serve `run` as a worker.

    Args:
        setup: That of `run_instance`, with the layer's `file` and `name`, the user's working `folder`, and the
            target's `adapter` folder and `program`.
    """
    pipes = Pipes()
    adapter = Path(setup["adapter"]).resolve()
    layer = None
    for request, payload in iter(pipes.receive, None):
        data = b""
        if request["op"] == "start":
            reply: dict[str, Any] = {"protocol": PROTOCOL, "features": ["named_tensors"]}
            try:
                _configure(adapter, setup["program"], request["variants"])
                layer = loading.load(
                    setup["file"], setup["name"], noun="layer", folder=setup["folder"], adapter=adapter
                )
                backend, _ = resolve_layer(layer, adapter)
                reply.update(version=backend.version, versions={"target": backend.target})
            except Exception as error:
                reason = str(error) if isinstance(error, UsageError) else traceback.format_exc(limit=-2)
                reply["unavailable"] = {"reason": reason, "remedy": "Fix the file, or name another target."}
        else:
            reply, data, _ = run_instance(*resolve_layer(layer, adapter), request["instance"], payload, setup)
        pipes.send({**reply, "request": request["request"]}, data)


def _configure(adapter: Path, program: str, variants: list[str]) -> None:
    """Let an adapter that has a backend apply the variants that act before its framework is imported."""
    if loading.backend_file(adapter) is None:
        return
    sys.path.insert(0, str(adapter))
    module = loading.import_file(Path(program).stem, adapter / program)
    if hasattr(module, "configure"):
        module.configure(variants)


if __name__ == "__main__":
    main(json.loads(sys.argv[1]))
