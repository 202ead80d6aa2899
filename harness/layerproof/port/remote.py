"""A user's model in a worker, driven from here through the `port` operation."""

import collections
import itertools
import textwrap
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, Protocol

import numpy as np

from layerproof.errors import LayerproofError
from layerproof.port.noise import Values
from layerproof.port.recording import Shelf
from layerproof.port.records import CALLS, Layer, Weight
from layerproof.targets.worker import Worker

Replacements = Sequence[Values | None]  # None leaves a tensor as it is


class Raised(LayerproofError):
    """The user's code raised, or the framework under it."""


class Refused(LayerproofError):
    """The adapter has no way to do it."""


class Key(NamedTuple):
    """One call of a layer in a run."""

    training: bool
    layer: int
    turn: int


class Watcher(Protocol):
    def enter(self, key: Key, inputs: list[Values], training: bool) -> Replacements: ...

    def leave(self, outputs: list[Values]) -> Replacements: ...


@dataclass(frozen=True)
class Result:
    outputs: list[Values]
    rates: tuple[float, ...] = ()
    input_gradients: dict[int, Values] = field(default_factory=dict)
    weight_gradients: dict[int, Values] = field(default_factory=dict)
    state: dict[int, Values] = field(default_factory=dict)
    names: tuple[str, ...] = ()  # of the outputs, if they came in a dict


class Model:
    def __init__(self, worker: Worker, label: str, transit: Path, shelf: Shelf, timeout: float) -> None:
        transit.mkdir()
        self.label, self.shelf = label, shelf
        self._worker, self._transit, self._timeout = worker, transit, timeout
        self._files = (transit / f"to{count}.npy" for count in itertools.count())
        self.layers: list[Layer] = []
        self.weights: list[Weight] = []
        self.dtypes: set[str] = set()  # of all that the layers have given
        self.code: dict[str, str] = {}
        self.input_shapes: list[list[int | None]] = []

    def _ask(self, action: str, doing: str = "the model", **request: Any) -> dict[str, Any]:
        reply = self._worker.request("port", {"action": action, **request}, self._timeout)
        if (problem := reply.get("problem")) is None:
            return reply
        kind, quoted = problem["kind"], textwrap.indent(problem["message"], "    ")
        if kind == "raised":
            remedy = "This comes from your code or its framework, not from layerproof."
            raise Raised(f"{doing} raised an exception:\n\n{quoted}\n", place=self.label, remedy=remedy)
        if kind == "unsupported":
            raise Refused(problem["message"], place=self.label)
        what, remedy = {
            "timeout": (f"{doing} hung", "If it is only slow, raise --timeout."),
            "crash": (f"{doing} ended its process", "Run it by itself on this input; try a smaller batch."),
        }.get(kind, ("the adapter failed", "This is a fault of layerproof's own. Please report it."))
        raise LayerproofError(f"{what}:\n{quoted}", place=self.label, remedy=remedy)

    def _put(self, values: Values | None) -> str | None:
        if values is None:
            return None
        np.save(path := next(self._files), values, allow_pickle=False)
        return str(path)

    def _put_all(self, arrays: Replacements) -> list[str | None]:
        return [self._put(values) for values in arrays]

    def _put_weights(self, weights: Mapping[int, Values] | None) -> dict[int, str | None]:
        return {number: self._put(values) for number, values in (weights or {}).items()}

    def _take(self, tensor: dict[str, Any]) -> Values:
        path = self._transit / Path(tensor["file"]).name
        values: Values = np.load(path, allow_pickle=False)
        path.unlink()
        return values

    def _tensors(self, reply: dict[str, Any]) -> list[Values]:
        return [self._take(tensor) for tensor in reply["tensors"]]

    def _keep(self, reply: dict[str, Any]) -> None:
        self.layers += [Layer.model_validate(layer) for layer in reply["layers"]]
        self.weights += [
            Weight(tensor=self.shelf.add(self._take(w)), trainable=w["trainable"]) for w in reply["weights"]
        ]

    def load(self, place: str, function: str, variants: Sequence[str]) -> None:
        named = {"place": place, "function": function, "folder": str(Path.cwd())}
        reply = self._ask("load", f"your function `{function}`", transit=str(self._transit), variants=variants, **named)
        self.input_shapes, self.layers = reply["input_shapes"], [Layer.model_validate(x) for x in reply["layers"]]

    def describe(self) -> None:
        """After a first run, since that may make layers and weights."""
        reply = self._ask("describe")
        self.layers, self.weights, self.code = [], [], reply["code"]
        self._keep(reply)

    def weight(self, number: int) -> Values:
        return self.shelf.load(self.weights[number].tensor)

    def run(
        self,
        inputs: Sequence[Values],
        training: bool = False,
        watcher: Watcher | None = None,
        weights: Mapping[int, Values] | None = None,
    ) -> Result:
        """In training, dropout is switched off. The model's state is the same afterwards."""
        doing = f"on an input of shape {', '.join(str(list(x.shape)) for x in inputs)}, your model"
        doing = f"in training mode and {doing}" if training else doing
        request = {"inputs": self._put_all(inputs), "weights": self._put_weights(weights)}
        reply = self._ask("run", doing, training=training, watch=watcher is not None, **request)
        turns: collections.Counter[int] = collections.Counter()
        for stops in itertools.count():
            if watcher is None or "stop" not in reply:
                break
            if stops >= 2 * CALLS:
                raise LayerproofError(f"the model calls more than {CALLS:,} layers", place=self.label)
            if reply["stop"] == "entry":
                layer = reply["layer"]
                answer = watcher.enter(Key(training, layer, turns[layer]), self._tensors(reply), reply["training"])
                turns[layer] += 1
            else:
                self.dtypes.update(tensor["dtype"] for tensor in reply["tensors"])
                answer = watcher.leave(self._tensors(reply))
            reply = self._ask("resume", doing, tensors=self._put_all(answer))
        return Result(self._tensors(reply), tuple(reply["rates"]), names=tuple(reply["names"]))

    def apply(
        self,
        key: Key,
        inputs: Sequence[Values],
        *,
        layer: int | None = None,
        weights: Mapping[int, Values] | None = None,
        training: bool | None = None,
        dropout: bool = False,
        upstream: Replacements | None = None,
        by: Sequence[int] = (),
    ) -> Result:
        """Make a call again, perhaps on an amended copy. With `upstream` it is a training step, differentiated `by`."""
        request = {"inputs": self._put_all(inputs), "weights": self._put_weights(weights), "by": list(by)}
        if upstream is not None:
            request["upstream"] = self._put_all(upstream)
        chosen, doing = key.layer if layer is None else layer, f"the layer `{self.layers[key.layer].name}`"
        reply = self._ask("apply", doing, call=key, layer=chosen, training=training, dropout=dropout, **request)
        return self._stepped(reply, inputs)

    def backward(
        self,
        inputs: Sequence[Values],
        upstream: Replacements,
        by: Sequence[int],
        forced: Mapping[Key, Any],
        weights: Mapping[int, Values] | None = None,
    ) -> Result:
        """`forced` has, for each call, a function that gives its outputs; they need not be in memory together."""
        files = [(key.layer, key.turn, self._put_all(outputs())) for key, outputs in forced.items()]
        request = {"inputs": self._put_all(inputs), "upstream": self._put_all(upstream), "by": list(by)}
        reply = self._ask("backward", "backward", forced=files, weights=self._put_weights(weights), **request)
        return self._stepped(reply, inputs)

    def _stepped(self, reply: dict[str, Any], inputs: Sequence[Values]) -> Result:
        def taken(name: str, like: Any) -> dict[int, Values]:
            found = {int(number): tensor for number, tensor in reply.get(name, {}).items()}
            return {n: self._take(tensor) if tensor else np.zeros_like(like(n)) for n, tensor in found.items()}

        gradients = taken("input_gradients", inputs.__getitem__), taken("weight_gradients", self.weight)
        return Result(self._tensors(reply), (), *gradients, taken("state", self.weight))

    def amend(
        self, key: Key, inputs: Sequence[Values], changes: Sequence[str], wanted: Mapping[str, object]
    ) -> tuple[int, dict[str, str]]:
        """A copy of the layer with other options: its number, and the code for each change."""
        reply = self._ask("amend", call=key, inputs=self._put_all(inputs), changes=changes, wanted=wanted)
        self.layers += [self.layers[key.layer]] * (reply["layer"] - len(self.layers))
        self._keep(reply)
        return reply["layer"], reply["code"]
