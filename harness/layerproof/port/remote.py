"""A user's model in a worker, driven from here through the `port` operation."""

import collections
import contextlib
import itertools
import textwrap
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, Protocol

import numpy as np

from layerproof.catalogue.dtypes import Dtype
from layerproof.errors import LayerproofError
from layerproof.limits import RECORDED_CALLS
from layerproof.port.inputs import ModelSpec
from layerproof.port.recording import LayerInfo, TensorStore, WeightInfo
from layerproof.port.tolerance import Values, lowest_precision
from layerproof.reference.conventions import CONVENTIONS, choose
from layerproof.report.ports import ModelOrigin
from layerproof.runner.progress import Progress
from layerproof.runner.session import Session
from layerproof.targets.processes import Supervisor
from layerproof.targets.target import Target
from layerproof.targets.worker import Worker

_DEFAULT_TIMEOUT = 900.0

OptionalTensors = Sequence[Values | None]


class ModelRaised(LayerproofError):
    """The user's code raised, or the framework under it."""

    @property
    def last_line(self) -> str:
        """The line of the traceback that names the exception."""
        lines = [line.strip() for line in self.problem.splitlines() if line.strip()]
        return next((line for line in reversed(lines) if "Error" in line.partition(":")[0]), lines[-1])[:300]


class ActionUnsupported(LayerproofError):
    """The adapter has no way to do it."""


class CallKey(NamedTuple):
    """One call of a layer in a run."""

    training: bool
    layer: int
    occurrence: int  # how often the layer was called before


class Hooks(Protocol):
    """Called at each layer's entry and exit. Each returns the tensors to replace, by position."""

    def enter(self, key: CallKey, inputs: list[Values], training: bool) -> Mapping[int, Values]: ...

    def leave(self, outputs: list[Values]) -> Mapping[int, Values]: ...


@dataclass
class Observer:
    """Hooks that change nothing, and pass on each call's key, mode, inputs and outputs."""

    notify: Callable[[CallKey, bool, list[Values], list[Values]], object]

    def enter(self, key: CallKey, inputs: list[Values], training: bool) -> Mapping[int, Values]:
        self._call = key, training, inputs
        return {}

    def leave(self, outputs: list[Values]) -> Mapping[int, Values]:
        self.notify(*self._call, outputs)
        return {}


@dataclass(frozen=True)
class ModelReply:
    outputs: list[Values]
    names: tuple[str, ...]  # of the outputs, if they came in a dict
    rates: tuple[float, ...]  # of dropout that was applied as a function
    input_gradients: dict[int, Values]
    weight_gradients: dict[int, Values]
    state: dict[int, Values]


@dataclass
class RemoteModel:
    spec: ModelSpec
    origin: ModelOrigin
    conventions: dict[str, str]
    store: TensorStore
    worker: Worker
    transit: Path  # the folder through which tensors travel
    timeout: float
    layers: list[LayerInfo] = field(default_factory=list)
    weights: list[WeightInfo] = field(default_factory=list)
    input_shapes: list[list[int | None]] = field(default_factory=list)  # where the model declares them
    code: dict[str, str] = field(default_factory=dict)  # templates for `reading` and `assigning` a weight
    _dtypes: set[str] = field(default_factory=set)  # of all that the layers have given
    _file_numbers: Iterator[int] = field(default_factory=itertools.count)

    def load(self, variants: Sequence[str]) -> None:
        """Call the user's function."""
        reply = self._request(
            "load",
            f"your function `{self.spec.function}`",
            place=self.spec.place,
            function=self.spec.function,
            folder=str(Path.cwd()),
            transit=str(self.transit),
            variants=variants,
        )
        self.input_shapes = reply["input_shapes"]
        self.layers = [LayerInfo.model_validate(layer) for layer in reply["layers"]]

    def describe(self) -> None:
        """Read the layers and weights. Call this after a first run, which may create them."""
        reply = self._request("describe")
        self.layers, self.weights = [], []
        self.code = reply["code"]
        self._add_layers(reply)

    def weight(self, number: int) -> Values:
        return self.store.load(self.weights[number].tensor)

    def precision(self, outputs: Sequence[Values]) -> Dtype:
        """Return the lowest precision that the layers have given so far, or else that of `outputs`."""
        return lowest_precision(self._dtypes or (y.dtype.name for y in outputs))

    def run(
        self,
        inputs: Sequence[Values],
        training: bool = False,
        hooks: Hooks | None = None,
        weights: Mapping[int, Values] | None = None,
    ) -> ModelReply:
        """Run the model, perhaps with other `weights`. Dropout is off, and the state is the same afterwards."""
        subject = f"on an input of shape {', '.join(str(list(x.shape)) for x in inputs)}, your model"
        if training:
            subject = f"in training mode and {subject}"
        request = {"inputs": self._send_all(inputs), "weights": self._send_weights(weights)}
        reply = self._request("run", subject, training=training, watch=hooks is not None, **request)
        calls: collections.Counter[int] = collections.Counter()
        while hooks is not None and "stop" in reply:
            tensors = self._receive_all(reply)
            if reply["stop"] == "entry":
                if calls.total() >= RECORDED_CALLS:
                    raise LayerproofError(f"the model calls more than {RECORDED_CALLS:,} layers", place=str(self.spec))
                layer = reply["layer"]
                replaced = hooks.enter(CallKey(training, layer, calls[layer]), tensors, reply["training"])
                calls[layer] += 1
            else:
                self._dtypes.update(tensor["dtype"] for tensor in reply["tensors"])
                replaced = hooks.leave(tensors)
            reply = self._request("resume", subject, tensors=self._send_all(by_position(replaced, len(tensors))))
        return self._read_reply(reply, inputs)

    def apply(
        self,
        key: CallKey,
        inputs: Sequence[Values],
        *,
        layer: int | None = None,
        weights: Mapping[int, Values] | None = None,
        training: bool | None = None,
        dropout: bool = False,
        upstream: OptionalTensors | None = None,
        by: Sequence[int] = (),
    ) -> ModelReply:
        """Make one call again: perhaps on the amended copy `layer`, with other `weights`, or in another mode.

        With `upstream`, the gradient of each output, it is a training step that differentiates `by` those inputs.
        """
        request = {"inputs": self._send_all(inputs), "weights": self._send_weights(weights), "by": list(by)}
        if upstream is not None:
            request["upstream"] = self._send_all(upstream)
        subject = f"the layer `{self.layers[key.layer].name}`"
        called = key.layer if layer is None else layer
        reply = self._request("apply", subject, call=key, layer=called, training=training, dropout=dropout, **request)
        return self._read_reply(reply, inputs)

    def backward(
        self,
        inputs: Sequence[Values],
        upstream: OptionalTensors,
        by: Sequence[int],
        forced: Iterator[tuple[CallKey, OptionalTensors]],
        weights: Mapping[int, Values] | None = None,
    ) -> ModelReply:
        """Differentiate the whole model, as `apply` does one layer, with some calls `forced` to given outputs."""

        def finite(values: Values | None) -> Values | None:
            # Forcing a value under differentiation subtracts it from itself, which an infinity does not survive.
            return values if values is not None and values.dtype.kind == "f" and np.isfinite(values).all() else None

        files = [(key.layer, key.occurrence, self._send_all(list(map(finite, outputs)))) for key, outputs in forced]
        request = {"inputs": self._send_all(inputs), "upstream": self._send_all(upstream), "by": list(by)}
        reply = self._request("backward", "backward", forced=files, weights=self._send_weights(weights), **request)
        return self._read_reply(reply, inputs)

    def amend(
        self, key: CallKey, inputs: Sequence[Values], changes: Sequence[str], wanted: Mapping[str, object]
    ) -> tuple[int, dict[str, str]]:
        """Copy a layer with the `wanted` values of the options `changes`. Return its number, and each one's code."""
        reply = self._request("amend", call=key, inputs=self._send_all(inputs), changes=changes, wanted=wanted)
        self.layers += [self.layers[key.layer]] * (reply["layer"] - len(self.layers))  # for copies that failed
        self._add_layers(reply)
        return reply["layer"], reply["code"]

    def _request(self, action: str, subject: str = "the model", **request: Any) -> dict[str, Any]:
        """Send a request. `subject` is what an error message says has failed."""
        reply = self.worker.request("port", {"action": action, **request}, self.timeout)
        if (problem := reply.get("problem")) is None:
            return reply
        quoted = textwrap.indent(problem["message"], "    ")
        if problem["kind"] == "raised":
            remedy = "This comes from your code or its framework, not from layerproof."
            raise ModelRaised(f"{subject} raised an exception:\n\n{quoted}\n", place=str(self.spec), remedy=remedy)
        if problem["kind"] == "unsupported":
            raise ActionUnsupported(problem["message"], place=str(self.spec))
        what, remedy = {
            "timeout": (f"{subject} hung", "If it is only slow, raise --timeout."),
            "crash": (f"{subject} ended its process", "Run it by itself on this input; try a smaller batch."),
        }.get(problem["kind"], ("the adapter failed", "This is a bug in layerproof. Please report it."))
        raise LayerproofError(f"{what}:\n{quoted}", place=str(self.spec), remedy=remedy)

    def _send(self, values: Values | None) -> str | None:
        if values is None:
            return None
        path = self.transit / f"to{next(self._file_numbers)}.npy"
        np.save(path, values, allow_pickle=False)
        return str(path)

    def _send_all(self, arrays: OptionalTensors) -> list[str | None]:
        return [self._send(values) for values in arrays]

    def _send_weights(self, weights: Mapping[int, Values] | None) -> dict[int, str | None]:
        return {number: self._send(values) for number, values in (weights or {}).items()}

    def _receive(self, tensor: dict[str, Any]) -> Values:
        path = self.transit / Path(tensor["file"]).name
        values: Values = np.load(path, allow_pickle=False)
        path.unlink()
        return values

    def _receive_all(self, reply: dict[str, Any]) -> list[Values]:
        return [self._receive(tensor) for tensor in reply["tensors"]]

    def _add_layers(self, reply: dict[str, Any]) -> None:
        self.layers += [LayerInfo.model_validate(layer) for layer in reply["layers"]]
        for weight in reply["weights"]:
            self.weights.append(WeightInfo(tensor=self.store.add(self._receive(weight)), trainable=weight["trainable"]))

    def _read_reply(self, reply: dict[str, Any], inputs: Sequence[Values]) -> ModelReply:
        def received(name: str, like: Callable[[int], Values]) -> dict[int, Values]:
            tensors = {int(number): tensor for number, tensor in reply.get(name, {}).items()}
            return {n: self._receive(tensor) if tensor else np.zeros_like(like(n)) for n, tensor in tensors.items()}

        return ModelReply(
            outputs=self._receive_all(reply),
            names=tuple(reply.get("names", ())),
            rates=tuple(reply.get("rates", ())),
            input_gradients=received("input_gradients", inputs.__getitem__),
            weight_gradients=received("weight_gradients", self.weight),
            state=received("state", self.weight),
        )


def by_position(tensors: Mapping[int, Values], count: int) -> list[Values | None]:
    """Return a list of `count` entries, with None where there is no tensor."""
    return [tensors.get(position) for position in range(count)]


@contextlib.contextmanager
def start_model(
    spec: ModelSpec, target: Target, scratch: Path, timeout: float | None, progress: Progress
) -> Iterator[RemoteModel]:
    """Load a model in its target's environment. Its tensors are kept in the new folder `scratch`."""
    with Supervisor() as supervisor, Session(target, supervisor, progress, None) as session:
        if "port" not in session.worker.greeting.operations:
            raise LayerproofError(
                f"the adapter of `{target.name}` cannot run a model of yours",
                remedy="docs/porting.md lists the targets that can.",
            )
        transit = scratch / "transit"
        transit.mkdir(parents=True)
        function = f"{spec.place}:{spec.function}"
        model = RemoteModel(
            spec,
            ModelOrigin(target=target.name, framework=target.family.title, version=session.version, function=function),
            {name: choose(session.rules, name, {}).choice for name in CONVENTIONS},
            TensorStore(scratch / "tensors"),
            session.worker,
            transit,
            timeout or _DEFAULT_TIMEOUT,
        )
        progress.status(target.name, f"calling {function}")
        model.load(target.variants)
        yield model
