"""One instance on a user's layer or function: its steps, or one pass in a scenario of `memory`. It judges nothing."""

from __future__ import annotations

import contextlib
from dataclasses import dataclass, field
from typing import Any, Iterator, Mapping, Sequence

import numpy as np

from layerproof_kit import memory, trees
from layerproof_kit.backend import Backend, TensorFunction, Tensors, UsageError
from layerproof_kit.binding import Binding, call_by_name, parameters_for, stock_config
from layerproof_kit.instance import Instance, Step, Tensor, wire_type

_SEQUENCES = ("x", "memory", "output")  # [batch, time, features] in the reference
_VARIABLE = "layer.{}"  # no input has such a name


@dataclass
class OutputForms:
    """How a layer's outputs differ from the reference's. One forward pass shows it."""

    squeezed: list[str] = field(default_factory=list)  # they lack a first axis of size 1, as a scalar loss does
    dtypes: dict[str, str] = field(default_factory=dict)
    unchecked: int = 0  # further tensors, which the reference lacks
    reduced_to: str | None = None  # the format in which their device computes float32 products


class LayerRun:
    """Tensors go by the reference's names: `x`, the weights and the operands.

    A layer holds its weights in variables. A function has none, so it gets the weights as arguments.

    Args:
        backend: That of the layer.
        layer: A layer or a function.
        instance: What to run.
        setup: The user's `names`, and the names of the reference's `operands` in order.
        forms: Those of the layer's outputs. `find_forms` finds them.
        example: A tensor on the device of a function's inputs.
    """

    def __init__(
        self,
        backend: Backend,
        layer: Any,
        instance: Instance,
        setup: Mapping[str, Any],
        forms: OutputForms,
        example: Any = None,
    ) -> None:
        self.backend = backend
        self.layer = layer
        self.instance = instance
        self.forms = forms
        self.is_function = not backend.is_layer(layer)
        self.device_of = layer if example is None else example
        self.node = node = instance.model
        self.names = setup["names"]
        self.interface = None if self.is_function else backend.stock_interface(layer, node.kind)
        self.config = stock_config(backend, layer, node.kind)
        x, *fed = instance.inputs
        known = {**node.weights, **node.constants, **dict(zip(node.inputs, fed))}
        self.weights = {name: tensor for name, tensor in node.weights.items() if name not in setup["operands"]}
        self.tensors = {"x": x, **self.weights, **{name: known[name] for name in setup["operands"]}}
        self.arrays = dict(zip(instance.tensors, instance.arrays))
        self.held = {} if self.is_function else dict(self.weights)  # in the layer's variables
        if self.interface:
            self.held.update({name: self.tensors[name] for name in self.interface.held if name in self.tensors})
        self.state = [name for name, tensor in self.weights.items() if self.is_function and not tensor.trainable]
        self.inputs = [name for name in self.tensors if name not in self.held and name not in self.state]
        self.tracked = [name for name in self.inputs if self.tensors[name].needs_grad]
        self.axes = self._function_axes() if self.is_function else self._layer_axes()
        self.accumulate = any(tensor.grad == "accumulate" for tensor in self.tensors.values())
        self.first_step = next(step for step in instance.steps if step.op == "forward")
        self.arguments: Tensors = {}
        self.binding: Binding | None = None
        self.variables: dict[str, Any] = {}  # the handles of those that get gradients
        self.step: int | None = None
        self.reply: dict[str, Any] = {"tensors": [], "missing": []}
        self.chunks: list[bytes] = []

    def _function_axes(self) -> dict[str, Sequence[int]]:
        """A function that asks for the kernel as `weight`, or by no name, gets it in its framework's layout."""
        parameters = parameters_for(self.layer, self._available())
        if "kernel" not in self.weights or (parameters is not None and parameters.get("kernel") != "weight"):
            return {}
        rank = len(self.weights["kernel"].shape)
        return {"kernel": list(self.backend.weight_axes(self.node.kind, "kernel", "weight", rank))}

    def _layer_axes(self) -> dict[str, Sequence[int]]:
        is_time_first = self.config.options.get("batch_axis") == 1
        if not (is_time_first and (self.interface or self.backend.is_built_in(self.layer))):
            return {}
        return {name: [1, 0, 2] for name in _SEQUENCES if name != "output" or len(self.node.output_shape) == 3}

    def _available(self) -> list[str]:
        return [*(name for name in self.tensors if name != "x"), "training"]

    # The three ways to run.

    def try_forward(self, *, differentiate: bool) -> Any:
        """Make the first forward pass, and return what the layer returned."""
        results = []

        def function(tracked: Tensors) -> Tensors:
            results.append(self._call(self._copies(tracked), self.first_step.training))
            return {}

        with self._loaded():
            if differentiate:
                self.backend.vjp(function, {name: self.arguments[name] for name in self.tracked}, self.variables)
            else:
                with self.backend.no_grad():
                    function({})
        return results[0]

    def find_forms(self, result: Any) -> OutputForms:
        """Return the forms of the outputs in a result of `try_forward` without differentiation."""
        outputs, unchecked = self._named(result)
        forms = OutputForms(unchecked=unchecked)
        forms.reduced_to = self.backend.reduced_format(self.node.kind, outputs["output"])
        for name, shape in self.node.outputs.items():
            values, forms.dtypes[name] = self.backend.to_numpy(outputs[name])
            if (1, *values.shape) == shape and (name != "output" or shape == (1,)):
                forms.squeezed.append(name)
        return forms

    def run_steps(self) -> None:
        """Put each probe's values into `reply` and `chunks`."""
        outputs: Tensors = {}
        pullback = None
        with self._loaded():
            for step in self.instance.steps:
                self.step = step.index
                if any(probe["kind"] == "state" for probe in step.probes):
                    self._observe(step, "state", self._state())
                if step.op == "forward":
                    outputs, pullback = self._forward(step)
                    self._observe(step, "output", outputs)
                elif step.op == "backward":
                    self._observe(step, "gradients", pullback(self._upstreams(step)) if pullback else {})

    def run_scenario(self, scenario: Mapping[str, Any]) -> None:
        """Make the first pass in a scenario of `memory`. `reply` also gets the `faults` and the `error`."""
        forward = self.first_step
        backward = self.instance.steps[forward.backwards[0]] if forward.backwards else None

        def function(inputs: Tensors) -> Tensors:
            return self._named(self._call({**self.arguments, **inputs}, forward.training))[0]

        self.accumulate = False  # a scenario may make other passes before the one that counts
        with self._loaded():
            tensors = {name: self.arguments[name] for name in self.inputs}
            upstreams = self._upstreams(backward) if backward else {}
            call = memory.Call(function, tensors, self.tracked, upstreams, self.variables, forward.training)
            observed = memory.run(self.backend, call, scenario)
        self.reply.update(faults=observed.faults, error=observed.error)
        if observed.error:
            return
        self._report(forward, "output", observed.tensors)
        if backward and scenario.get("sequence") != "no_grad":
            labels = {name: memory.GRADIENT.format(name) for name in (*self.tracked, *self.variables)}
            self._report(backward, "gradients", {name: observed.tensors.get(label) for name, label in labels.items()})

    # Tensors in.

    @contextlib.contextmanager
    def _loaded(self) -> Iterator[None]:
        """Make the arguments, and give the layer the instance's weights for the time being."""
        self._require_fitting_call()
        for name in (*self.inputs, *self.state):
            tensor = self.tensors[name]
            is_float_mask = tensor.dtype == "bool" and not self.backend.has_boolean_masks()
            self.arguments[name] = self._tensor(name, tensor, self.instance.dtype if is_float_mask else tensor.dtype)
            if tensor.needs_grad:
                self.backend.track(self.arguments[name], self.accumulate)
        if not self.is_function:
            self.backend.build(self.layer, *self._layer_arguments(self.arguments))
        with self.backend.restoring(self.layer) if not self.is_function else contextlib.nullcontext():
            if not self.is_function:
                self._load_weights()
            yield

    def _require_fitting_call(self) -> None:
        if self.accumulate and not self.backend.has_gradient_buffers:
            raise UsageError('this kind of layer returns its gradients, and has no buffers. Drop grad="accumulate".')
        if self.is_function and self.names:
            raise UsageError("functions get the weights under the reference's names. Drop `names`.")
        trains = any(step.training for step in self.instance.steps if step.op == "forward")
        if trains and self.config.options.get("dropout"):
            raise UsageError('the layer has dropout, which the reference lacks. Set it to 0, or pass modes="eval".')

    def _load_weights(self) -> None:
        names = {**(self.interface.held if self.interface else {}), **self.names}
        mappings = () if self.names else self.config.weights
        self.binding = Binding(self.backend, self.layer, self.node.kind, self.held, names, mappings)
        self.binding.load({name: self.arrays[tensor] for name, tensor in self.held.items()})
        trained = [name for name, tensor in self.held.items() if tensor.needs_grad]
        for path, handle in self.binding.handles(trained).items():
            self.variables[_VARIABLE.format(path)] = handle
            self.backend.zero_gradient(handle, self.accumulate)

    def _tensor(self, name: str, tensor: Tensor, dtype: str) -> Any:
        """Return an input, or the upstream gradient of the output `name`, in the layer's layout."""
        array = self.arrays[tensor].transpose(self.axes.get(name, range(len(tensor.shape))))
        return self.backend.from_numpy(array[0, ...] if name in self.forms.squeezed else array, dtype, self.device_of)

    def _upstreams(self, step: Step) -> Tensors:
        dtypes = self.forms.dtypes
        return {name: self._tensor(name, one, dtypes.get(name, one.dtype)) for name, one in step.upstreams.items()}

    # Calls.

    def _layer_arguments(self, inputs: Tensors) -> tuple[Sequence[Any], Mapping[str, Any]]:
        if self.interface:
            return self.interface.arguments(inputs, self.node.options)
        return [inputs["x"]], {name: value for name, value in inputs.items() if name != "x"}

    def _copies(self, tracked: Tensors) -> Tensors:
        """Return a pass's arguments. What it overwrites is for `run_scenario` to find, and must not reach the next."""
        arguments = {**self.arguments, **tracked}
        return {**arguments, **{name: self.backend.writable(arguments[name]) for name in self.inputs}}

    def _call(self, inputs: Tensors, training: bool) -> Any:
        if not self.is_function:
            result = self.backend.call(self.layer, *self._layer_arguments(inputs), training)
            return self.interface.result(result, inputs, self.node.options) if self.interface else result

        def function(x: Any, **others: Any) -> Any:
            return call_by_name(self.layer, x, {**others, "training": training}, *others.values())

        others = {name: inputs[name] for name in self.tensors if name != "x"}
        return self.backend.call(function, [inputs["x"]], others, training)

    def _named(self, result: Any) -> tuple[Tensors, int]:
        """Name a result's tensors: by key in a dict, and else in order. Also return how many are left over.

        Besides the outputs, there may be a function's new state.
        """
        names = list(self.node.outputs)
        listed = ", ".join(f"`{name}`" for name in names)
        named = {}
        unnamed = []
        for path, tensor in trees.flatten(result, self.backend.is_tensor).items():
            if not path or isinstance(path[-1], int):
                unnamed.append(tensor)
            elif path[-1] in (*names, *self.state):
                named[path[-1]] = tensor
            else:
                problem = f"the layer returns `{path[-1]}`, which the reference lacks."
                raise UsageError(f"{problem} Its outputs are {listed}.")
        remaining = [name for name in names if name not in named]
        spare = len(unnamed) - len(remaining)
        if spare < 0 or (spare and "return_state" in self.node.options):
            count = len(names) + spare
            raise UsageError(
                f"the layer returns {count} tensor{'' if count == 1 else 's'}, and the reference returns {listed}. "
                "Return those as a tuple or a dict, or check the reference's options, such as `return_state`."
            )
        return {**named, **dict(zip(remaining, unnamed))}, spare

    def _forward(self, step: Step) -> tuple[Tensors, TensorFunction | None]:
        backend = self.backend

        def function(tracked: Tensors) -> Tensors:
            return self._named(self._call(self._copies(tracked), step.training))[0]

        pullback = None
        if self.instance.differentiated(step):
            tracked = {name: self.arguments[name] for name in self.tracked}
            outputs, pullback = backend.vjp(
                function, tracked, self.variables, training=step.training, accumulate=self.accumulate
            )
        else:
            with backend.no_grad():
                outputs = function({})
        for name in self.state:  # as a new tensor, since it must not hold on to this pass's graph
            values, dtype = backend.to_numpy(outputs.get(name, self.arguments[name]))
            self.arguments[name] = backend.from_numpy(values, dtype, self.device_of)
        return outputs, pullback

    # Tensors out.

    def _state(self) -> Tensors:
        if self.binding is None:
            return {name: self.arguments[name] for name in self.weights}
        return {_VARIABLE.format(path): tensor for path, tensor in self.binding.values().items()}

    def _observe(self, step: Step, kind: str, tensors: Tensors) -> None:
        arrays = {name: self.backend.to_numpy(tensor) for name, tensor in tensors.items() if tensor is not None}
        self._report(step, kind, arrays)

    def _report(self, step: Step, kind: str, arrays: Mapping[str, tuple[Any, str] | None]) -> None:
        """Answer a step's probes of one kind, from the layer's outputs, inputs or variables with their dtypes."""
        names = {tensor: name for name, tensor in self.tensors.items()}
        for probe in step.probes:
            if probe["kind"] != kind or probe.get("optional"):
                continue
            name = probe.get("output", "output") if kind == "output" else names[self.instance.tensors[probe["tensor"]]]
            if self.binding is not None and name in self.held:
                found = self.binding.gather(name, lambda path: arrays.get(_VARIABLE.format(path)))
            else:
                found = arrays.get(name)
            if found is None:
                self.reply["missing"].append(probe["id"])
                continue
            values, dtype = found
            if name in self.forms.squeezed:
                values = values[np.newaxis]
            if name in self.axes and values.ndim == len(self.axes[name]):
                values = values.transpose(np.argsort(self.axes[name]))
            self.chunks.append(np.asarray(values, wire_type(dtype)).tobytes())
            self.reply["tensors"].append({"probe": probe["id"], "dtype": dtype, "shape": np.shape(values)})
