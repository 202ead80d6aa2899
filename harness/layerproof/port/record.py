"""Recording the source: each layer's tensors, probes and gradients, and how far rounding alone moves them."""

import collections
import contextlib
import functools
import math
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from layerproof.errors import LayerproofError
from layerproof.port import kinds
from layerproof.port.recording import (
    FORMAT,
    CallGradients,
    LayerInfo,
    ModelGradients,
    RecordedCall,
    RecordedPass,
    RecordedProbe,
    RecordedTensor,
    Recording,
    RecordingIndex,
)
from layerproof.port.remote import CallKey, ModelRaised, ModelReply, Observer, RemoteModel, by_position
from layerproof.port.tolerance import (
    RelativeError,
    Spread,
    Tolerance,
    Values,
    is_continuous,
    noise_amplitude,
    perturbed,
    relative_error,
    summarize,
)

_SMALL_MODEL = 2**20  # elements in all of a run's tensors; a smaller model is rerun more often
_MOST_OCCURRENCES = 4  # later calls of a layer with weights add nothing but size
_TINY = 2.0**-10  # a variance of 1e-6 lies among the epsilons in use
_LARGE = 8.0  # beyond every activation's cap and knee

_Errors = dict[tuple[CallKey | None, str, int], list[RelativeError]]  # by call, "in" or "out", and position


def record_model(
    model: RemoteModel, inputs: Sequence[Values], train: bool | None, announce: Callable[[str], None]
) -> Recording:
    """Record the source. If `train` is None, training is recorded if the model can train on these inputs."""
    outputs = model.run(inputs).outputs
    model.describe()
    recorder = _Recorder(model, inputs, training=False)
    evaluation = recorder.record_pass()
    unused = unused_layers(model, inputs, {call.key.layer for call in recorder.calls}, outputs)
    training = backward = None
    if train is not False:
        try:
            trainer = _Recorder(model, inputs, training=True)
            training = trainer.record_pass()
            with contextlib.suppress(ModelRaised):
                backward = trainer.record_backward()
        except ModelRaised as error:
            if train:
                raise
            announce(f"Training was not recorded: {error.last_line}")
    input_tensors = tuple(model.store.add(values) for values in inputs)
    index = RecordingIndex(
        format=FORMAT,
        origin=model.origin,
        conventions=model.conventions,
        precision=recorder.precision,
        tensors=tuple(model.store.tensors),
        inputs=input_tensors,
        layers=tuple(model.layers),
        weights=tuple(model.weights),
        unused=tuple(unused),
        faithful=recorder.reproduces(outputs, evaluation),
        evaluation=evaluation,
        training=training,
        backward=backward,
    )
    return Recording(index, model.store.load)


@dataclass
class _ObservedCall:
    key: CallKey
    training: bool
    inputs: list[int]
    outputs: list[int]
    terms: int = 1  # in its longest sum


class _Recorder:
    """Records one mode of a model."""

    def __init__(self, model: RemoteModel, inputs: Sequence[Values], training: bool) -> None:
        self.model = model
        self.store = model.store
        self.calls: list[_ObservedCall] = []
        self._inputs = inputs
        self._training = training
        self._random = np.random.default_rng(int(training))
        self._shared_probes: dict[int, tuple[RecordedProbe, ...]] = {}  # by layer, if they do not depend on the input
        self._result = model.run(inputs, training, Observer(self._observe))
        if not self._result.outputs:
            remedy = "Return a tensor, or a tuple, list or dict of them."
            raise LayerproofError("the model returned no tensor", place=str(model.spec), remedy=remedy)
        self._outputs = [self.store.add(y) for y in self._result.outputs]
        self.precision = model.precision(self._result.outputs)
        self._weight_terms: dict[int, int] = {}
        for call in self.calls:
            layer = model.layers[call.key.layer]
            call.terms = self._longest_sum(call, layer)
            self._weight_terms |= dict.fromkeys(layer.weights.values(), call.terms)

    def _observe(self, key: CallKey, training: bool, inputs: list[Values], outputs: list[Values]) -> None:
        add = self.store.add
        self.calls.append(_ObservedCall(key, training, [add(x) for x in inputs], [add(y) for y in outputs]))

    def record_pass(self) -> RecordedPass:
        """Record every call: with its probes in inference, and with its gradients in training."""
        own = self._rerun(forced=True)
        accumulated = None if self._training else self._rerun(forced=False)

        def recorded(key: CallKey | None, side: str, tensors: list[int], terms: int) -> tuple[RecordedTensor, ...]:
            drifts = accumulated if side == "out" else None
            return tuple(
                RecordedTensor(
                    tensor=tensor,
                    noise=Spread.of(own[key, side, position], terms),
                    drift=None if drifts is None else Spread.of(drifts[key, side, position], terms),
                )
                for position, tensor in enumerate(tensors)
            )

        calls = []
        for call in self.calls:
            fields = {
                "layer": call.key.layer,
                "training": call.training,
                "inputs": recorded(call.key, "in", call.inputs, self._glue_terms(call.inputs)),
                "outputs": recorded(call.key, "out", call.outputs, call.terms),
            }
            fields |= self._training_step(call) if self._training else {"probes": self._probes(call)}
            calls.append(RecordedCall.model_validate(fields))
        # The outputs of an end-to-end run carry the last layers' order of summation.
        terms = max([self._glue_terms(self._outputs), *(call.terms for call in self.calls[-3:])])
        outputs = recorded(None, "out", self._outputs, terms)
        return RecordedPass(calls=tuple(calls), outputs=outputs, names=self._result.names, rates=self._result.rates)

    def record_backward(self) -> ModelGradients:
        """Differentiate the whole model. Every layer is forced to its recorded output, so that no ReLU can flip."""
        model, store = self.model, self.store
        outputs = [store.tensors[number] for number in self._outputs]
        upstream = [upstream_gradient(y.shape, i) if y.is_float else None for i, y in enumerate(outputs)]
        by = [position for position, values in enumerate(self._inputs) if is_continuous(values)]

        def forced() -> Iterator[tuple[CallKey, list[Values]]]:
            return ((call.key, [store.load(number) for number in call.outputs]) for call in self.calls)

        runs = [model.backward(self._inputs, upstream, by, forced())]
        for _ in range(2):
            noisy = [None if gradient is None else self.perturb(gradient, 1) for gradient in upstream]
            weights = self._perturb_weights(range(len(model.weights)))
            runs.append(model.backward(self._inputs, noisy, by, forced(), weights))
        terms = max([1, *(max(call.terms, store.tensors[n].size // 16) for call in self.calls for n in call.outputs)])
        return ModelGradients(
            inputs={i: self._with_spread([run.input_gradients[i] for run in runs], terms) for i in by},
            weights={number: store.add(values) for number, values in runs[0].weight_gradients.items()},
            noise={n: _gradient_spread(runs, layer, terms) for n, layer in enumerate(model.layers) if layer.weights},
        )

    def reproduces(self, outputs: Sequence[Values], recorded: RecordedPass) -> bool:
        """Return whether the `outputs` of a run without hooks are the recorded ones."""

        def agrees(values: Values, output: RecordedTensor) -> bool:
            tolerance = Tolerance.of([output.drift or output.noise], self.precision, self.precision)
            return tolerance.admits(values, self.store.load(output.tensor))

        return len(outputs) == len(recorded.outputs) and all(map(agrees, outputs, recorded.outputs))

    def perturb(self, values: Values, terms: int) -> Values:
        return perturbed(values, noise_amplitude(self.precision, terms), self._random)

    def error(self, values: Values, tensor: int) -> RelativeError:
        return relative_error(values, self.store.load(tensor), self.store.tensors[tensor].typical)

    def _perturb_weights(self, numbers: Iterable[int]) -> dict[int, Values]:
        return {n: self.perturb(self.model.weight(n), self._weight_terms.get(n, 1)) for n in numbers}

    def _with_spread(self, runs: Sequence[Values], terms: int) -> RecordedTensor:
        """Store the first run's tensor, with the spread of the perturbed runs that follow it."""
        tensor = self.store.add(runs[0])
        return RecordedTensor(tensor=tensor, noise=Spread.of([self.error(x, tensor) for x in runs[1:]], terms))

    def _rerun(self, *, forced: bool) -> _Errors:
        elements = sum(self.store.tensors[number].size for call in self.calls for number in call.outputs)
        hooks = _Perturbing(self, forced)
        for _ in range(4 if elements < _SMALL_MODEL else 2):
            weights = self._perturb_weights(range(len(self.model.weights)))
            result = self.model.run([self.perturb(x, 1) for x in self._inputs], self._training, hooks, weights)
            hooks.measure(None, "out", result.outputs, self._outputs)
        return hooks.errors

    def _longest_sum(self, call: _ObservedCall, layer: LayerInfo) -> int:
        """Estimate from above, by shapes alone, how many terms the call's longest sum has."""
        tensors = self.store.tensors
        if not (call.inputs and call.outputs) or layer.kind in kinds.ACTIVATIONS | kinds.PASSIVE | {"embedding"}:
            return 1
        x, y = tensors[call.inputs[0]], tensors[call.outputs[0]]
        shapes = [tensors[self.model.weights[number].tensor].shape for number in layer.weights.values()]
        if layer.kind == "batch_norm":
            return x.size // max([1, *map(math.prod, shapes)]) if call.training or not shapes else 1
        sums = [max(math.prod(shape) // max(*shape, 1), *shape) for shape in shapes if len(shape) > 1]
        if layer.kind in ("group_norm", "instance_norm", None) and len(x.shape) > 2:
            sums.append(x.size // max(x.shape[0] * min(x.shape[1], x.shape[-1]), 1))
        if layer.kind not in kinds.WINDOWED:
            sums += x.shape[1:]
        return max(1, x.size // max(y.size, 1), *sums)

    def _glue_terms(self, tensors: list[int]) -> int:
        """Estimate the longest sum behind tensors that no layer gave. Glue may have summed along any axis."""
        from_layers = {tensor for call in self.calls for tensor in call.outputs}
        return max([1, *(size for n in tensors if n not in from_layers for size in self.store.tensors[n].shape)])

    def _probes(self, call: _ObservedCall) -> tuple[RecordedProbe, ...]:
        """Make the calls that show what the real activations hide."""
        if call.key.layer in self._shared_probes or not call.inputs:
            return self._shared_probes.get(call.key.layer, ())
        plans = self._plan_probes(call)
        probes = tuple(probe for plan in plans if (probe := self._run_probe(call, plan)))
        if plans and plans[0].rows is not None:
            self._shared_probes[call.key.layer] = probes
        return probes

    def _plan_probes(self, call: _ObservedCall) -> list[RecordedProbe]:
        layer, store = self.model.layers[call.key.layer], self.store
        has_statistics = {"running_mean", "running_var"} <= {view.role for view in layer.views}
        if layer.kind == "batch_norm" and has_statistics and len(call.inputs) == 1:
            channels = self.model.weight(layer.weights[layer.views[-1].weight]).size
            rows = np.random.default_rng(0).standard_normal((6, channels)).astype(np.float32)
            plans = [
                RecordedProbe(rows=store.add(rows * _TINY), weights={"running_mean": 0.0, "running_var": _TINY**2})
            ]
            if not layer.options.get("frozen"):
                statistics = {"running_mean": 1.0, "running_var": 2.0}
                plans.append(RecordedProbe(rows=store.add(rows), weights=statistics, training=True))
            return plans
        if layer.kind in kinds.ACTIVATIONS and store.tensors[call.inputs[0]].shape:
            return [RecordedProbe(rows=store.add(np.linspace(-12, 12, 250, dtype=np.float32).reshape(-1, 1)))]
        if (layer.kind is None or layer.kind in kinds.NORMS) and call.key.occurrence < _MOST_OCCURRENCES:
            typical = next((store.tensors[n].typical for n in call.inputs if is_continuous(store.load(n))), None)
            if typical is not None:
                magnitudes = (_TINY,) if layer.kind else (_TINY, _LARGE)
                return [RecordedProbe(scale=2.0 ** round(math.log2(magnitude / typical))) for magnitude in magnitudes]
        return []

    def _run_probe(self, call: _ObservedCall, plan: RecordedProbe) -> RecordedProbe | None:
        model, store = self.model, self.store
        layer = model.layers[call.key.layer]
        if plan.rows is None:
            inputs = [x * plan.scale if is_continuous(x) else x for x in map(store.load, call.inputs)]
        else:
            inputs = [probe_input(store.load(plan.rows), len(store.tensors[call.inputs[0]].shape), layer)]
        filled = probe_weights(model, layer, plan)

        def run(given: list[Values], weights: dict[int, Values]) -> ModelReply:
            if plan.training:
                return model.apply(call.key, given, weights=weights | filled, training=True, upstream=given[:1], by=[0])
            return model.apply(call.key, given, weights=weights | filled)

        try:
            runs = [run(inputs, {})]
            for _ in range(2):
                weights = self._perturb_weights(layer.weights.values())
                runs.append(run([self.perturb(x, call.terms) for x in inputs], weights))
        except ModelRaised:
            return None  # a layer may refuse values that the model never gives it
        if plan.training:
            return plan.model_copy(update={"state": self._state(runs, filled, call.terms)})
        outputs = zip(*(result.outputs for result in runs), strict=False)
        return plan.model_copy(update={"outputs": tuple(self._with_spread(each, call.terms) for each in outputs)})

    def _training_step(self, call: _ObservedCall) -> dict[str, object]:
        """Take a training step of one layer for each of its outputs, and return the fields of its `RecordedCall`."""
        model, store = self.model, self.store
        layer = model.layers[call.key.layer]
        if layer.weights and call.key.occurrence >= _MOST_OCCURRENCES:
            return {}
        inputs = [store.load(number) for number in call.inputs]
        by = [position for position, values in enumerate(inputs) if is_continuous(values)]
        repeats: dict[int, list[int]] = {}  # the positions of each distinct input, by the first
        for position in by:
            repeats.setdefault(call.inputs.index(call.inputs[position]), []).append(position)
        gradients = []
        state = {}
        for output, info in enumerate(store.tensors[number] for number in call.outputs):
            if not info.is_float:
                continue
            upstream = by_position({output: upstream_gradient(info.shape, output)}, len(call.outputs))
            step = functools.partial(model.apply, call.key, upstream=upstream, by=by)
            try:
                runs = [step(inputs)]
                for _ in range(0 if layer.kind in kinds.EXACT_GRADIENTS else 2):
                    noisy = [self.perturb(x, call.terms) for x in inputs]
                    runs.append(step(noisy, weights=self._perturb_weights(layer.weights.values())))
            except ModelRaised as error:
                return {"problem": error.last_line}
            of_inputs = {
                first: self._with_spread([summed_gradient(run, positions) for run in runs], call.terms)
                for first, positions in repeats.items()
            }
            of_weights = {number: store.add(values) for number, values in runs[0].weight_gradients.items()}
            spread = _gradient_spread(runs, layer, max(call.terms, info.size // 16))
            gradients.append(CallGradients(output=output, inputs=of_inputs, weights=of_weights, noise=spread))
            state = self._state(runs, {}, call.terms)
        return {"gradients": gradients, "state": state}

    def _state(self, runs: Sequence[ModelReply], before: Mapping[int, Values], terms: int) -> dict[int, RecordedTensor]:
        updated = updated_state(self.model, runs[0], before)
        return {number: self._with_spread([run.state[number] for run in runs], terms) for number in updated}


class _Perturbing:
    """The hooks of a perturbed run, which measure each tensor's error.

    If `forced`, each layer gets its recorded input with noise. Otherwise noise is added to what each layer gives.
    """

    def __init__(self, recorder: _Recorder, forced: bool) -> None:
        self.errors: _Errors = collections.defaultdict(list)
        self._recorder = recorder
        self._forced = forced
        self._calls = {call.key: call for call in recorder.calls}
        self._call: _ObservedCall | None = None

    def measure(self, key: CallKey | None, side: str, arrays: list[Values], tensors: list[int]) -> None:
        for position, (values, tensor) in enumerate(zip(arrays, tensors, strict=False)):
            self.errors[key, side, position].append(self._recorder.error(values, tensor))

    def enter(self, key: CallKey, inputs: list[Values], training: bool) -> Mapping[int, Values]:
        call = self._call = self._calls.get(key)
        if call is None or not self._forced:
            return {}
        self.measure(key, "in", inputs, call.inputs)
        store = self._recorder.store
        if [x.shape for x in inputs] != [store.tensors[number].shape for number in call.inputs]:
            return {}
        return {i: self._recorder.perturb(store.load(number), call.terms) for i, number in enumerate(call.inputs)}

    def leave(self, outputs: list[Values]) -> Mapping[int, Values]:
        if self._call is not None:
            self.measure(self._call.key, "out", outputs, self._call.outputs)
        return {} if self._forced else {i: self._recorder.perturb(y, 1) for i, y in enumerate(outputs)}


def _gradient_spread(runs: Sequence[ModelReply], layer: LayerInfo, terms: int) -> Spread:
    trained = [number for number in layer.weights.values() if number in runs[0].weight_gradients]
    first, *rest = (sorted_together(run.weight_gradients[number] for number in trained) for run in runs)
    typical = summarize(first).typical
    return Spread.of([relative_error(values, first, typical) for values in rest], terms)


# What follows is done alike to the source and to the port.


def probe_input(rows: Values, rank: int, layer: LayerInfo) -> Values:
    """Reshape a table of samples by channels to an input of this rank, with the channels on the layer's axis."""
    axis = layer.options.get("axis")
    shape = [len(rows), *[1] * (rank - 1)]
    shape[axis % rank if isinstance(axis, int) else -1] *= rows.size // len(rows)
    return rows.reshape(shape)


def probe_weights(model: RemoteModel, layer: LayerInfo, probe: RecordedProbe) -> dict[int, Values]:
    """Return the layer's weights that the probe fills with a constant."""
    fills = {layer.weights[view.weight]: probe.weights[view.role] for view in layer.views if view.role in probe.weights}
    return {number: np.full_like(model.weight(number), value) for number, value in fills.items()}


def upstream_gradient(shape: Sequence[int], output: int) -> Values:
    """Return the seeded gradient of an output.

    It is the same in every NumPy, whose legacy generator is frozen. Its period is prime, so that it fits no axis.
    """
    period = np.random.RandomState(output).standard_normal(min(math.prod(shape), 100_003)).astype(np.float32)
    return np.resize(period, tuple(shape))


def summed_gradient(result: ModelReply, positions: Iterable[int]) -> Values:
    """Return the gradient of a tensor that a layer took at these positions."""
    return functools.reduce(np.add, (result.input_gradients[position] for position in positions))


def updated_state(model: RemoteModel, result: ModelReply, before: Mapping[int, Values]) -> dict[int, Values]:
    """Return the real-valued weights that a step has changed. `before` has those that the step was given."""
    return {
        number: after
        for number, after in result.state.items()
        if after.dtype.kind == "f" and not np.array_equal(after, before.get(number, model.weight(number)))
    }


def sorted_together(arrays: Iterable[Values]) -> Values:
    """Return all values in one sorted array, which does not depend on how weights are split or laid out."""
    return np.sort(np.concatenate([np.zeros(0, np.float32), *(values.ravel() for values in arrays)]))


def ancestors(layers: Sequence[LayerInfo], layer: LayerInfo) -> Iterator[int]:
    """Yield the containers that hold a layer, the innermost first."""
    while layer.parent is not None:
        yield layer.parent
        layer = layers[layer.parent]


def unused_layers(
    model: RemoteModel, inputs: Sequence[Values], called: Collection[int], outputs: Sequence[Values]
) -> list[int]:
    """Return the layers that were not `called`, and whose weights have no effect on the `outputs` through glue."""
    running = {0, *called, *(parent for number in called for parent in ancestors(model.layers, model.layers[number]))}
    in_use = {
        weight for number, layer in enumerate(model.layers) if number in running for weight in layer.weights.values()
    }
    idle = {
        number: [w for w in layer.weights.values() if w not in in_use and model.weight(w).dtype.kind == "f"]
        for number, layer in enumerate(model.layers)
    }

    def without_effect(numbers: list[int]) -> list[int]:
        if not numbers:
            return []
        with contextlib.suppress(ModelRaised):  # which is an effect too
            changed = {weight: model.weight(weight) * 1.5 + 0.25 for number in numbers for weight in idle[number]}
            again = model.run(inputs, weights=changed).outputs
            if all(np.array_equal(a, b, equal_nan=True) for a, b in zip(again, outputs, strict=False)):
                return numbers
        half = len(numbers) // 2
        return without_effect(numbers[:half]) + without_effect(numbers[half:]) if half else []

    return without_effect([number for number, weights in idle.items() if weights])
