"""The requests of the `port` operation. docs/porting.md lists them.

A watched run answers at each layer's entry and exit, and goes on with whatever tensors the harness then hands back.
Tensors travel as `.npy` files in a folder of the harness's; whoever reads one deletes it.
"""

from __future__ import annotations

import collections
import contextlib
import functools
import itertools
import os
from pathlib import Path
from typing import Any, Callable, Iterator, NamedTuple

import numpy as np

from layerproof_kit.frames import Pipes
from layerproof_kit.porting import loading, trees
from layerproof_kit.porting.parts import Inventory, Part
from layerproof_kit.porting.side import Side, attributes
from layerproof_kit.program import Unsupported

Message = Any
Handler = Callable[[Part, Any, Callable[[Any], Any]], Any]  # gets the arguments, and the layer as a function of them


class _Slot:
    def __init__(self, make: Callable[[Any], Any]) -> None:
        self.make = make


class _Call(NamedTuple):
    """A call's arguments with slots for its tensors, so that it can be made again."""

    arguments: Any
    training: bool


def _is_slot(value: Any) -> bool:
    return isinstance(value, _Slot)


def converse(pipes: Pipes, request: Message, side: Side) -> None:
    session = _Session(pipes, request, side)
    while True:
        try:
            reply = getattr(session, f"on_{request['action']}")(request)
        except (Unsupported, loading.Refusal) as error:
            reply = {"problem": {"kind": "unsupported", "message": str(error)}}
        except (Exception, SystemExit) as error:
            reply = loading.problem_of(error)
        request = session.exchange(reply)


class _Session:
    def __init__(self, pipes: Pipes, request: Message, side: Side) -> None:
        self.pipes, self.side, self.number = pipes, side, request["request"]
        self.calls: dict[tuple[bool, int, int], _Call] = {}

    def exchange(self, reply: Message) -> Message:
        self.pipes.send({**reply, "request": self.number})
        received = self.pipes.receive()
        if received is None:
            os._exit(0)
        self.number = received[0]["request"]
        return received[0]

    def send(self, tensor: Any) -> Message:
        if tensor is None:
            return None
        (array, dtype), path = self.side.read(tensor), next(self.files)
        if array.dtype.kind not in "biufc":
            raise Unsupported(f"a tensor of type {dtype} cannot be compared")
        np.save(path, array, allow_pickle=False)
        return {"file": path.name, "dtype": dtype}

    @staticmethod
    def take(file: str | None) -> Any:
        if file is None:
            return None
        array = np.load(file, allow_pickle=False)
        Path(file).unlink()
        return array

    def tensors(self, tree: Any) -> list[Any]:
        return trees.leaves(tree, self.side.is_tensor)

    def on_load(self, request: Message) -> Message:
        self.files = (Path(request["transit"]) / f"from{count}.npy" for count in itertools.count())
        for variant in request["variants"]:
            if variant not in self.side.variants:
                raise Unsupported(f"layers cannot be watched one by one under the variant `{variant}`")
        built = loading.build(request["place"], request["function"], request["folder"])
        self.model = self.side.adopt(built)
        if self.model is None:
            raise loading.Refusal(f"it returned {type(built).__name__}, which is not {self.side.expected}")
        self.inventory = Inventory(self.side, self.model)
        dtypes = [self.side.read(self.side.value(v.handle))[1] for v in self.inventory.variables[:4]]
        self.dtype = next((name for name in dtypes if "float" in name), "float32")
        return {"input_shapes": self.side.input_shapes(self.model), "layers": self._layers()}

    def _layers(self) -> list[Message]:
        return [self.inventory.describe(part) for part in self.inventory.parts]

    def _weights(self, start: int) -> list[Message]:
        variables = self.inventory.variables[start:]
        return [{**self.send(self.side.value(v.handle)), "trainable": v.trainable} for v in variables]

    def on_describe(self, request: Message) -> Message:
        """Comes after a first run, which may have made layers and weights."""
        self.inventory = Inventory(self.side, self.model)
        code = {"reading": self.side.reading_code, "assigning": self.side.assigning_code}
        return {"layers": self._layers(), "weights": self._weights(0), "code": code}

    @contextlib.contextmanager
    def _borrowed(self, request: Message, numbers: Any, training: bool) -> Iterator[list[float]]:
        """Set the request's weights, and in training switch dropout off. Afterwards all is as it was."""
        side, variables = self.side, self.inventory.variables
        given = {int(number): self.take(file) for number, file in request.get("weights", {}).items()}
        moving = {n for n in numbers if training and not variables[n].trainable}
        kept = {n: np.array(side.read(side.value(variables[n].handle))[0]) for n in {*given, *moving}}
        silent, rates = training and not request.get("dropout"), []  # type: bool, list[float]
        layers = [layer for layer in self.inventory.layers if silent and side.built_in(layer)]
        found = [(x, key, 0.0) for x in layers for key in side.rate_attributes if isinstance(vars(x).get(key), float)]
        try:
            for number, array in given.items():
                side.assign(variables[number].handle, array)
            with attributes(found), side.without_dropout(rates) if silent else contextlib.nullcontext():
                yield rates
        finally:
            for number, array in kept.items():
                side.assign(variables[number].handle, array)

    @contextlib.contextmanager
    def _watching(self, handle: Handler) -> Iterator[None]:
        inside: list[Part] = []

        def watched(part: Part, original: Any, /, *args: Any, **kwargs: Any) -> Any:
            if inside or not all(map(self.side.is_concrete, self.tensors((args, kwargs)))):
                return original(*args, **kwargs)

            def bare(arguments: Any) -> Any:
                inside.append(part)
                try:
                    with _unfused(part):
                        return original(*arguments[0], **arguments[1])
                finally:
                    inside.pop()

            result = handle(part, (args, kwargs), bare)
            if part.fused is None:
                return result
            last = part.fused[1]
            return watched(last, last.layer, result) if last.function else last.layer(result)

        method = self.side.method
        parts = [part for part in self.inventory.parts if part.leaf and not part.function and not part.amended]
        hooks = [(p.layer, method, functools.partial(watched, p, getattr(p.layer, method))) for p in parts]
        with self.side.watchable(self.inventory.layers), attributes(hooks):
            yield

    def _inputs(self, request: Message) -> list[Any]:
        arrays = map(self.take, request["inputs"])
        return [self.side.tensor(a, self.dtype if a.dtype.kind == "f" else a.dtype.name, self.model) for a in arrays]

    def _stop(self, reply: Message, tree: Any) -> Any:
        tensors = self.tensors(tree)
        answer = self.exchange({**reply, "tensors": [self.send(tensor) for tensor in tensors]})
        given = zip(tensors, map(self.take, answer["tensors"]))
        replaced = [old if new is None else self.side.maker(old)(new) for old, new in given]
        return trees.filled(tree, self.side.is_tensor, replaced)

    def on_run(self, request: Message) -> Message:
        training, side = request["training"], self.side
        counts: collections.Counter[int] = collections.Counter()

        def handle(part: Part, arguments: Any, layer: Callable[[Any], Any]) -> Any:
            turn, mode = counts[part.number], not part.function and side.is_training(part.layer, arguments[1])
            counts[part.number] += 1
            slots = trees.mapped(arguments, side.is_tensor, lambda tensor: _Slot(side.maker(tensor)))
            self.calls[training, part.number, turn] = _Call(slots, mode)
            result = layer(self._stop({"stop": "entry", "layer": part.number, "training": mode}, arguments))
            return side.handed_back(part.layer, arguments[0], self._stop({"stop": "exit"}, result))

        inputs, everything = self._inputs(request), range(len(self.inventory.variables))
        watching = self._watching(handle) if request["watch"] else contextlib.nullcontext()
        with self._borrowed(request, everything, training) as rates, watching:
            result = side.call_model(self.model, inputs, training)
            keyed = result.items() if isinstance(result, dict) else ()
            names = [str(key) for key, value in keyed for _ in self.tensors(value)]
            return {"tensors": [self.send(tensor) for tensor in self.tensors(result)], "rates": rates, "names": names}

    def _replay(self, request: Message, part: Part) -> tuple[Callable[[list[Any]], list[Any]], list[Any], bool]:
        call = self.calls[tuple(request["call"])]
        training = call.training if request.get("training") is None else request["training"]
        slots = trees.leaves(call.arguments, _is_slot)

        def function(tensors: list[Any]) -> list[Any]:
            amended = part.amended
            tensors = [amended.before(tensors[0]), *tensors[1:]] if amended else tensors
            args, kwargs = trees.filled(call.arguments, _is_slot, tensors)
            with _unfused(part):
                result = (
                    part.layer(*args) if part.function else self.side.call_layer(part.layer, args, kwargs, training)
                )
            return self.tensors(amended.after(result) if amended else result)

        return function, [slot.make(self.take(file)) for slot, file in zip(slots, request["inputs"])], training

    def on_apply(self, request: Message) -> Message:
        """One call again, on other tensors. With `upstream`, a training step."""
        part = self.inventory.parts[request["layer"]]
        function, inputs, training = self._replay(request, part)
        with self._borrowed(request, part.weights.values(), training), self.side.watchable(self.inventory.layers):
            if request.get("upstream") is None:
                return {"tensors": [self.send(tensor) for tensor in function(inputs)]}
            return self._step(request, function, inputs, list(part.weights.values()))

    def on_backward(self, request: Message) -> Message:
        """A training step of the whole model, in which the named calls give the named values."""
        forced = {(layer, turn): files for layer, turn, files in request["forced"]}
        counts: collections.Counter[int] = collections.Counter()
        side = self.side

        def handle(part: Part, arguments: Any, layer: Callable[[Any], Any]) -> Any:
            result, files = layer(arguments), forced.get((part.number, counts[part.number]))
            counts[part.number] += 1
            if files is None:
                return result
            given = zip(self.tensors(result), map(self.take, files))
            values = [old if new is None else side.forced(old, side.maker(old)(new)) for old, new in given]
            return trees.filled(result, side.is_tensor, values)

        def function(tensors: list[Any]) -> list[Any]:
            return self.tensors(side.call_model(self.model, tensors, True))

        inputs, everything = self._inputs(request), list(range(len(self.inventory.variables)))
        with self._borrowed(request, everything, True), self._watching(handle):
            return self._step(request, function, inputs, everything)

    def _step(self, request: Message, function: Any, inputs: list[Any], numbers: list[int]) -> Message:
        side, variables, by = self.side, self.inventory.variables, request["by"]
        trained = [number for number in numbers if variables[number].trainable]

        def of_chosen(tensors: list[Any]) -> Any:
            chosen = dict(zip(by, tensors))
            return function([chosen.get(position, tensor) for position, tensor in enumerate(inputs)])

        upstream, handles = [self.take(file) for file in request["upstream"]], [variables[n].handle for n in trained]
        outputs, gradients = side.differentiate(of_chosen, [inputs[i] for i in by], handles, upstream)
        return {
            "tensors": [self.send(tensor) for tensor in outputs],
            "input_gradients": {i: self.send(gradient) for i, gradient in zip(by, gradients)},
            "weight_gradients": {n: self.send(gradient) for n, gradient in zip(trained, gradients[len(by) :])},
            "state": {n: self.send(side.value(variables[n].handle)) for n in numbers if not variables[n].trainable},
        }

    def on_amend(self, request: Message) -> Message:
        """Make a copy of a layer with other options, and with each weight of the original that still fits."""
        side, inventory = self.side, self.inventory
        original, known = inventory.parts[request["call"][1]], len(inventory.variables)
        amended = side.amend(original.layer, request["changes"], request["wanted"])
        function, inputs, _ = self._replay(
            {**request, "training": False},
            Part(0, "", amended.layer, None, True, amended=amended, fused=original.fused),
        )
        function(inputs)  # some frameworks make the weights only now
        part = inventory.add(original.name, amended.layer, original.parent, True)
        part.amended, part.fused = amended, original.fused
        for name, number in part.weights.items():
            if name in original.weights:
                values = side.read(side.value(inventory.variables[original.weights[name]].handle))[0]
                if values.shape == tuple(side.value(inventory.variables[number].handle).shape):
                    side.assign(inventory.variables[number].handle, values)
        described = {"layers": [inventory.describe(part)], "weights": self._weights(known)}
        return {**described, "layer": part.number, "code": amended.code}


def _unfused(part: Part) -> Any:
    return attributes([(part.layer, part.fused[0], None)] if part.fused else [])
