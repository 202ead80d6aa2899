"""The worker's half of `compare` and `record`: it runs a user's model as the harness asks, and judges nothing.

docs/porting.md lists the actions of the `port` operation. A traced run replies at each layer's entry and exit, and
continues with the tensors that the harness sends back. Tensors travel as `.npy` files in a folder of the harness's,
and whoever reads a file deletes it.
"""

from __future__ import annotations

import collections
import contextlib
import functools
import itertools
import math
import os
import sys
from pathlib import Path
from typing import Any, Callable, ContextManager, Dict, Iterable, Iterator, List, NamedTuple

import numpy as np

from layerproof_kit import loading, trees
from layerproof_kit.backend import (
    Backend,
    ModelError,
    ModelInputs,
    Tensors,
    UsageError,
    patched,
)
from layerproof_kit.frames import Pipes
from layerproof_kit.model_index import LayerEntry, ModelIndex
from layerproof_kit.program import Unsupported
from layerproof_kit.wrapping import wrapped

Message = Dict[str, Any]
ListFunction = Callable[[List[Any]], List[Any]]


def serve_model(pipes: Pipes, request: Message, backend: Backend) -> None:
    """Answer this request of the `port` operation and all that follow it."""
    server = _ModelServer(pipes, request, backend)
    while True:
        try:
            reply = getattr(server, f"on_{request['action']}")(request)
        except (Unsupported, UsageError) as error:
            reply = {"problem": {"kind": "unsupported", "message": str(error)}}
        except (Exception, SystemExit) as error:
            reply = {"problem": loading.describe_exception(error, server.adapter)}
        request = server.exchange(reply)


class _Placeholder:
    """Stands for a tensor among the arguments of a traced call."""

    def __init__(self, from_array: Callable[[Any], Any]) -> None:
        self.from_array = from_array


def _is_placeholder(value: Any) -> bool:
    return isinstance(value, _Placeholder)


class _TracedCall(NamedTuple):
    arguments: Any  # (args, kwargs), with placeholders for the tensors
    training: bool


# Runs in the place of a layer. It gets the entry, (args, kwargs), and the layer as a function of that pair.
_Interceptor = Callable[[LayerEntry, Any, Callable[[Any], Any]], Any]


def _read_array(file: str | None) -> Any:
    if file is None:
        return None
    array = np.load(file, allow_pickle=False)
    Path(file).unlink()
    return array


class _ModelServer:
    """Holds one model. It has a method `on_ACTION` for each action."""

    def __init__(self, pipes: Pipes, request: Message, backend: Backend) -> None:
        self.pipes = pipes
        self.backend = backend
        self.request_number = request["request"]
        self.adapter = Path(sys.argv[0]).resolve().parent
        self.calls: dict[tuple[bool, int, int], _TracedCall] = {}  # by mode, layer and the count of its earlier calls

    # Messages and tensors.

    def exchange(self, reply: Message) -> Message:
        """Send a reply, and return the next request."""
        self.pipes.send({**reply, "request": self.request_number})
        received = self.pipes.receive()
        if received is None:
            os._exit(0)  # this may be deep in the user's code, which must not catch it
        self.request_number = received[0]["request"]
        return received[0]

    def _write(self, tensor: Any) -> Any:
        """Save a tensor for the harness, and return how a reply names it."""
        if tensor is None:
            return None
        is_plain = isinstance(tensor, np.ndarray) and not self.backend.is_tensor(tensor)
        array, dtype = (tensor, tensor.dtype.name) if is_plain else self.backend.to_numpy(tensor)
        if array.dtype.kind not in "biufc":
            raise Unsupported(f"a tensor of type {dtype} cannot be compared")
        path = next(self.files)
        np.save(path, array, allow_pickle=False)
        return {"file": path.name, "dtype": dtype}

    def _write_all(self, tree: Any) -> list[Message]:
        return [self._write(tensor) for tensor in self._tensors(tree)]

    def _write_result(self, result: Any) -> Message:
        """Save all that the model returned. The framework's tensors come first, since only they have gradients."""
        outputs = trees.outputs(result, self.backend.is_tensor, self.backend.is_layer)
        # A Python number is a float64, but was computed in the model's precision.
        widest = "float64" if self.float_dtype == "float64" else "float32"
        numbers = {name: x.astype(widest) for name, x in outputs.arrays.items() if x.dtype.kind == "f" and not x.ndim}
        values = {**outputs.tensors, **outputs.arrays, **numbers}
        names = [] if all(name.isdecimal() or not name for name in values) else list(values)
        return {"tensors": list(map(self._write, values.values())), "names": names, "unreadable": outputs.unreadable}

    def _tensors(self, tree: Any) -> list[Any]:
        return trees.leaves(tree, self.backend.is_tensor)

    def _replaced(self, tree: Any, arrays: Iterable[Any], combine: Callable[[Any, Any], Any]) -> Any:
        """Return the tree with `combine(old, new)` in the place of each tensor for which there is an array."""
        tensors = [
            old if array is None else combine(old, self.backend.factory_like(old)(array))
            for old, array in zip(self._tensors(tree), arrays)
        ]
        return trees.replace_leaves(tree, self.backend.is_tensor, tensors)

    def _value(self, number: int) -> Any:
        return self.backend.value(self.index.variables[number].handle)

    def _assign(self, arrays: dict[int, Any]) -> None:
        for number, array in arrays.items():
            self.backend.assign(self.index.variables[number].handle, array)

    # The model.

    def on_load(self, request: Message) -> Message:
        backend = self.backend
        backend.require("call", "trace", "replay")
        for variant in request["variants"]:
            if variant not in backend.traceable_variants:
                raise UsageError(f"layers cannot be traced one by one under the variant `{variant}`")
        self.files = (Path(request["transit"]) / f"from{count}.npy" for count in itertools.count())
        file = Path(request["folder"], request["place"])
        model = self._build(request) if request["function"] else backend.open_model(file)
        self.model_as_is = model
        self.model = backend.unwrap(model)
        self.arguments: list[str | None] = []
        self.index = ModelIndex(backend, self.model)
        dtypes = [backend.to_numpy(backend.value(variable.handle))[1] for variable in self.index.variables[:4]]
        self.float_dtype = next((dtype for dtype in dtypes if "float" in dtype), "float32")
        return {
            "inputs": backend.model_inputs(self.model)._asdict(),
            "input_shapes": backend.input_shapes(self.model),
            "layers": self._describe_layers(),
        }

    def on_bind(self, request: Message) -> Message:
        """Take from now on each input as the argument named, or not at all where that is None."""
        self.arguments = request["arguments"]
        return {}

    def _build(self, request: Message) -> Any:
        """Call the user's function, and return its model."""
        name = request["function"]
        build = loading.load(request["place"], name, noun="function", folder=request["folder"], adapter=self.adapter)
        if not callable(build):
            raise UsageError(f"`{name}` is a {type(build).__name__}, and not a function that returns a model")
        if required := ModelInputs.of(build).required:
            raise UsageError(f"`{name}` needs the argument `{required[0]}`. Name a function that takes none")
        model = build()
        if not self.backend.is_layer(self.backend.unwrap(model)):
            raise UsageError(self.backend.why_no_model(model))
        if not callable(model):
            raise UsageError(f"it returned {type(model).__name__}, which has no `{self.backend.forward_method}` to run")
        return model

    def on_describe(self, request: Message) -> Message:
        """List the layers and weights again, after a first run that may have created some."""
        self.index = ModelIndex(self.backend, self.model)
        code = {"reading": self.backend.read_weight_code, "assigning": self.backend.assign_weight_code}
        return {"layers": self._describe_layers(), "weights": self._describe_weights(0), "code": code}

    def _describe_layers(self) -> list[Message]:
        return [self.index.describe(entry) for entry in self.index.entries]

    def _describe_weights(self, start: int) -> list[Message]:
        return [
            {**self._write(self.backend.value(variable.handle)), "trainable": variable.trainable}
            for variable in self.index.variables[start:]
        ]

    def _model_inputs(self, files: list[str]) -> list[Any]:
        return [
            self.backend.from_numpy(
                array, self.float_dtype if array.dtype.kind == "f" else array.dtype.name, self.model
            )
            for array in map(_read_array, files)
        ]

    def _model_arguments(self, inputs: list[Any]) -> tuple[list[Any], dict[str, Any]]:
        taken = [x for x, name in zip(inputs, self.arguments) if name] if self.arguments else inputs
        args, kwargs = self.backend.model_arguments(self.model, taken, [name for name in self.arguments if name])
        if self.backend.forward_method == "__call__":  # then Python's own error would seem to come from the backend
            self.backend.model_inputs(self.model).check(args, kwargs)
        return args, kwargs

    def _call_model(self, inputs: list[Any], training: bool) -> Any:
        with self.backend.eager(self.index.layers):
            return self.backend.call(self.model, *self._model_arguments(inputs), training)

    @contextlib.contextmanager
    def _temporary_weights(self, request: Message, numbers: Iterable[int], training: bool) -> Iterator[None]:
        """Assign the request's weights. Afterwards restore them, and the state among `numbers` that training moves."""
        given = {int(number): _read_array(file) for number, file in request.get("weights", {}).items()}
        state = [number for number in numbers if training and not self.index.variables[number].trainable]
        saved = {number: np.array(self.backend.to_numpy(self._value(number))[0]) for number in {*given, *state}}
        try:
            self._assign(given)
            yield
        finally:
            self._assign(saved)

    @contextlib.contextmanager
    def _dropout_off(self, request: Message, training: bool) -> Iterator[list[tuple[float, int]]]:
        """Switch dropout off in training, or as the request says. Yield the rate and size of each function call."""
        dropouts: list[tuple[float, int]] = []
        if request.get("dropout") or not (training or request.get("dropout_off")):
            yield dropouts
            return

        def stand_in(tensor: Any, rate: float, shape: Iterable[int]) -> Any:
            dropouts.append((rate, math.prod(map(int, shape))))
            return tensor * (request["mark"] + rate) if request.get("mark") else tensor

        zeros = [
            (layer, attribute, self.backend.no_dropout)
            for layer in filter(self.backend.is_built_in, self.index.layers)
            for attribute in self.backend.dropout_attributes
            if training and isinstance(vars(layer).get(attribute), float)
        ]
        with patched(zeros), self.backend.without_dropout(stand_in):
            yield dropouts

    # Tracing.

    @contextlib.contextmanager
    def _intercepting(self, interceptor: _Interceptor) -> Iterator[None]:
        """Pass each call of a leaf to the interceptor. A fused activation counts as a call of its own."""
        is_in_leaf = False

        def wrapper(entry: LayerEntry, original: Any, /, *args: Any, **kwargs: Any) -> Any:
            tensors = self._tensors((args, kwargs))
            if is_in_leaf or not all(map(self.backend.is_concrete, tensors)):
                return original(*args, **kwargs)
            if reason := self.backend.why_untraceable(entry.layer, original, tensors):
                raise UsageError(f"the layer `{entry.name}` {reason}")

            def layer(arguments: Any) -> Any:
                nonlocal is_in_leaf
                is_in_leaf = True
                try:
                    with entry.without_activation():
                        return original(*arguments[0], **arguments[1])
                finally:
                    is_in_leaf = False

            result = interceptor(entry, (args, kwargs), layer)
            if entry.fused is None:
                return result
            activation = entry.fused[1]
            return wrapper(activation, activation.layer, result) if activation.is_function else activation.layer(result)

        wrappers = [
            (entry.layer, functools.partial(wrapper, entry))
            for entry in self.index.entries
            if entry.leaf and not entry.is_function and not entry.amended
        ]
        with wrapped(self.backend.forward_method, wrappers):
            yield

    def _pause(self, reply: Message, tree: Any) -> Any:
        """Send the tree's tensors to the harness, and return the tree with those that the harness replaces."""
        request = self.exchange({**reply, "tensors": self._write_all(tree)})
        return self._replaced(tree, map(_read_array, request["tensors"]), lambda old, new: new)

    def on_run(self, request: Message) -> Message:
        """Run the model. With `watch`, pause at each leaf's entry and exit."""
        backend = self.backend
        training = request["training"]
        counts: collections.Counter[int] = collections.Counter()

        def trace(entry: LayerEntry, arguments: Any, layer: Callable[[Any], Any]) -> Any:
            args, kwargs = arguments
            mode = not entry.is_function and backend.is_training(entry.layer, args, kwargs)
            placeholders = trees.map_leaves(
                arguments, backend.is_tensor, lambda tensor: _Placeholder(backend.factory_like(tensor))
            )
            self.calls[training, entry.number, counts[entry.number]] = _TracedCall(placeholders, mode)
            counts[entry.number] += 1
            stop = {"stop": "entry", "layer": entry.number, "training": mode, "dropouts": len(dropouts)}
            result = layer(self._pause(stop, arguments))
            return backend.write_back(
                entry.layer, args, self._pause({"stop": "exit", "dropouts": len(dropouts)}, result)
            )

        inputs = self._model_inputs(request["inputs"])
        weights = self._temporary_weights(request, range(len(self.index.variables)), training)
        tracing = self._intercepting(trace) if request["watch"] else contextlib.nullcontext()
        with weights, self._dropout_off(request, training) as dropouts, tracing, backend.no_grad():
            return {**self._write_result(self._call_model(inputs, training)), "rates": dropouts}

    def on_infer(self, request: Message) -> Message:
        """Run the model in inference on each of several inputs: `as_is`, or else eagerly and with other weights."""

        def infer(files: list[str]) -> Message:
            try:
                inputs = self._model_inputs(files)
                if request["as_is"]:
                    return self._write_result(self.backend.infer(self.model_as_is, *self._model_arguments(inputs)))
                with self._refusing_missing_rows() if request.get("strict") else contextlib.nullcontext():
                    return self._write_result(self._call_model(inputs, training=False))
            except Unsupported as error:
                return {"declined": str(error)}
            except Exception as error:
                return {"problem": loading.describe_exception(error, self.adapter)}

        with self._temporary_weights(request, (), training=False), self.backend.no_grad():
            return {"results": [infer(files) for files in request["input_sets"]]}

    def _refusing_missing_rows(self) -> ContextManager[None]:
        """Raise at an index beyond an embedding's table, where some frameworks give NaN or read other memory."""
        backend = self.backend

        def checked(name: str, rows: int, original: Any, /, *args: Any, **kwargs: Any) -> Any:
            for indices in filter(backend.is_concrete, self._tensors((args, kwargs))[:1]):
                if (backend.to_numpy(indices)[0] >= rows).any():
                    raise ModelError(f"`{name}` has only {rows} rows")
            return original(*args, **kwargs)

        leaves = [x for x in self.index.entries if x.leaf and not x.is_function and backend.is_built_in(x.layer)]
        configs = [(entry, backend.config(entry.layer)) for entry in leaves]
        checks = [
            (entry.layer, functools.partial(checked, entry.name, config.options["rows"]))
            for entry, config in configs
            if config.kind == "embedding"
        ]
        return wrapped(backend.forward_method, checks)

    # Replaying.

    def _layer_function(self, entry: LayerEntry, call: _TracedCall, training: bool) -> ListFunction:
        """Return a traced call, made on this layer, as a function from its tensors to those of its result."""
        amended = entry.amended

        def function(tensors: list[Any]) -> list[Any]:
            if amended:
                tensors = [amended.before(tensors[0]), *tensors[1:]]
            args, kwargs = trees.replace_leaves(call.arguments, _is_placeholder, tensors)
            with entry.without_activation():
                if entry.is_function:
                    result = entry.layer(*args)
                else:
                    result = self.backend.replay(entry.layer, args, kwargs, training)
            return self._tensors(amended.after(result) if amended else result)

        return function

    def _traced_call(self, request: Message) -> tuple[_TracedCall, list[Any]]:
        """Return the call that a request names, and the request's inputs as tensors like those of that call."""
        call = self.calls[tuple(request["call"])]
        placeholders = trees.leaves(call.arguments, _is_placeholder)
        return call, [each.from_array(_read_array(file)) for each, file in zip(placeholders, request["inputs"])]

    def on_apply(self, request: Message) -> Message:
        """Repeat one call on other tensors. With `upstream`, differentiate it too."""
        entry = self.index.entries[request["layer"]]
        call, inputs = self._traced_call(request)
        training = call.training if request.get("training") is None else request["training"]
        function = self._layer_function(entry, call, training)
        numbers = list(entry.weights.values())
        weights = self._temporary_weights(request, numbers, training)
        with weights, self._dropout_off(request, training), self.backend.eager(self.index.layers):
            if request.get("upstream") is not None:
                return self._training_step(request, function, inputs, numbers)
            with self.backend.no_grad():
                return {"tensors": self._write_all(function(inputs))}

    def on_backward(self, request: Message) -> Message:
        """Differentiate the whole model, with the calls in `forced` giving the values listed there."""
        forced = {(layer, count): files for layer, count, files in request["forced"]}
        counts: collections.Counter[int] = collections.Counter()

        def straight_through(old: Any, new: Any) -> Any:
            """Return exactly `new`, with the gradient of `old`."""
            return new + (old - self.backend.stop_gradient(old))

        def force(entry: LayerEntry, arguments: Any, layer: Callable[[Any], Any]) -> Any:
            result = layer(arguments)
            files = forced.get((entry.number, counts[entry.number]))
            counts[entry.number] += 1
            if files is None:
                return result
            return self._replaced(result, (file and np.load(file) for file in files), straight_through)

        def function(tensors: list[Any]) -> list[Any]:
            counts.clear()
            result = self._call_model(tensors, training=True)
            return list(trees.outputs(result, self.backend.is_tensor, self.backend.is_layer).tensors.values())

        inputs = self._model_inputs(request["inputs"])
        numbers = list(range(len(self.index.variables)))
        weights = self._temporary_weights(request, numbers, training=True)
        try:
            with weights, self._dropout_off(request, training=True), self._intercepting(force):
                return self._training_step(request, function, inputs, numbers)
        finally:  # only now, since a backend may run the model again for the backward pass
            for file in filter(None, itertools.chain(*forced.values())):
                Path(file).unlink()

    def _training_step(
        self, request: Message, function: ListFunction, inputs: list[Any], numbers: list[int]
    ) -> Message:
        """Differentiate by the inputs at the positions `by`, and by the trainable variables among `numbers`."""
        backend = self.backend
        trained = [number for number in numbers if self.index.variables[number].trainable]
        state = [number for number in numbers if not self.index.variables[number].trainable]
        tracked = {f"input {position}": inputs[position] for position in request["by"]}
        handles = {f"weight {number}": self.index.variables[number].handle for number in trained}
        for tensor in tracked.values():
            backend.track(tensor)
        for handle in handles.values():
            backend.zero_gradient(handle)

        def named_function(tensors: Tensors) -> Tensors:
            arguments = list(inputs)
            for position in request["by"]:
                arguments[position] = backend.writable(tensors[f"input {position}"])
            return {str(position): output for position, output in enumerate(function(arguments))}

        named, pullback = backend.vjp(named_function, tracked, handles)
        outputs = [named[str(position)] for position in range(len(named))]
        arrays = [_read_array(file) for file in request["upstream"]]
        upstreams = {
            str(position): backend.factory_like(output)(array)
            for position, (output, array) in enumerate(zip(outputs, arrays))
            if array is not None
        }
        gradients = pullback(upstreams) if upstreams and (tracked or handles) else {}
        return {
            "tensors": self._write_all(outputs),
            "input_gradients": {i: self._write(gradients.get(f"input {i}")) for i in request["by"]},
            "weight_gradients": {number: self._write(gradients.get(f"weight {number}")) for number in trained},
            "state": {number: self._write(self._value(number)) for number in state},
        }

    # Amending.

    def on_amend(self, request: Message) -> Message:
        """Add a copy of a layer with other options, and give it each weight of the original that still fits."""
        backend = self.backend
        backend.require("amend")
        original = self.index.entries[request["call"][1]]
        first_new_weight = len(self.index.variables)
        amended = backend.amend(original.layer, request["changes"], request["wanted"])
        call, inputs = self._traced_call(request)
        unlisted = LayerEntry(0, "", amended.layer, None, True, fused=original.fused, amended=amended)
        with backend.no_grad():
            self._layer_function(unlisted, call, training=False)(inputs)  # some frameworks create the weights only now
        entry = self.index.add(original.name, amended.layer, original.parent, leaf=True)
        entry.amended = amended
        entry.fused = original.fused
        for name, number in entry.weights.items():
            if name in original.weights:
                values, _ = backend.to_numpy(self._value(original.weights[name]))
                if values.shape == tuple(self._value(number).shape):
                    self._assign({number: values})
        return {
            "layers": [self.index.describe(entry)],
            "weights": self._describe_weights(first_new_weight),
            "layer": entry.number,
            "code": amended.code,
        }
