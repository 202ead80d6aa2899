"""All that is kept of a source model, so that nothing needs to be asked of it later."""

import functools
import math
from collections.abc import Callable, Iterable, Sequence

import numpy as np

from layerproof.port import kinds
from layerproof.port.noise import Values, continuous, measure, noise_of, summary, upstream_for
from layerproof.port.recorder import Recorder, Tap, unused_layers
from layerproof.port.recording import Recording
from layerproof.port.records import FORMAT, Backward, Gradient, Index, Layer, Noise, Point, Probe, Trace
from layerproof.port.remote import Raised, Result
from layerproof.port.sides import Live

_TURNS = 4  # later calls of a layer with weights add nothing but size
_TINY, _LARGE = 2.0**-10, 8.0  # a variance of 1e-6 lies among the epsilons in use; 8 passes every cap and knee
_EXACT = kinds.PASSIVE | kinds.MAXIMA | {"relu", "relu6", "leaky_relu"}  # their gradients involve no sum to speak of


def capture(live: Live, inputs: Sequence[Values], train: bool | None, say: Callable[[str], None]) -> Recording:
    """With `train` None, training is recorded if the model can do it on this input."""
    model = live.model
    plain = model.run(inputs).outputs
    model.describe()
    recorder = Recorder(model, inputs, training=False)
    made: dict[int, tuple[Probe, ...]] = {}
    evaluation = recorder.trace(lambda tap: {"probes": _probes(recorder, tap, made)})
    unused = unused_layers(model, inputs, {tap.key.layer for tap in recorder.taps}, plain)
    training, backward = None, None
    if train is not False:
        try:
            training, backward = _training(Recorder(model, inputs, training=True))
        except Raised as error:
            if train:
                raise
            say(f"Training was not recorded: {last_line(error)}")
    given = tuple(model.shelf.add(values) for values in inputs)
    index = Index(
        format=FORMAT,
        origin=live.origin,
        conventions=live.conventions,
        precision=recorder.precision,
        tensors=tuple(model.shelf.stored),
        inputs=given,
        layers=tuple(model.layers),
        weights=tuple(model.weights),
        unused=tuple(unused),
        faithful=recorder.faithful(plain, evaluation),
        evaluation=evaluation,
        training=training,
        backward=backward,
    )
    return Recording(index, model.shelf.load)


def last_line(error: Raised) -> str:
    lines = [line.strip() for line in error.problem.splitlines() if line.strip()]
    return next((line for line in reversed(lines) if "Error" in line.partition(":")[0]), lines[-1])[:300]


def spread(rows: Values, rank: int, axis: object) -> Values:
    """A table of samples by channels, as the input of a layer that has its channels on this axis."""
    shape = [len(rows), *[1] * (rank - 1)]
    shape[axis % rank if isinstance(axis, int) else -1] *= rows.size // len(rows)
    return rows.reshape(shape)


def filled_weights(layer: Layer, roles: dict[str, float], weight: Callable[[int], Values]) -> dict[int, Values]:
    numbers = {layer.weights[view.weight]: roles[view.role] for view in layer.views if view.role in roles}
    return {number: np.full_like(weight(number), value) for number, value in numbers.items()}


def sorted_together(arrays: Iterable[Values]) -> Values:
    """Gradients and state are compared in this form, which does not depend on how weights are split or laid out."""
    return np.sort(np.concatenate([np.zeros(0, np.float32), *(values.ravel() for values in arrays)]))


def _point(recorder: Recorder, runs: Sequence[Values], terms: int) -> Point:
    tensor = recorder.shelf.add(runs[0])
    return Point(tensor=tensor, noise=noise_of([recorder.error(values, tensor) for values in runs[1:]], terms))


def _sorted_noise(runs: Sequence[Result], numbers: Iterable[int], terms: int) -> Noise:
    chosen = [number for number in numbers if number in runs[0].weight_gradients]
    first, *rest = (sorted_together(run.weight_gradients[n] for n in chosen) for run in runs)
    return noise_of([measure(values, first, summary(first)[1]) for values in rest], terms)


def _moved_state(recorder: Recorder, runs: Sequence[Result], before: dict[int, Values], terms: int) -> dict[int, Point]:
    return {
        number: _point(recorder, [run.state[number] for run in runs], terms)
        for number, after in runs[0].state.items()
        if after.dtype.kind == "f" and not np.array_equal(after, before.get(number, recorder.model.weight(number)))
    }


def _probes(recorder: Recorder, tap: Tap, made: dict[int, tuple[Probe, ...]]) -> tuple[Probe, ...]:
    """Calls that show what the real activations hide."""
    layer, shelf = recorder.model.layers[tap.key.layer], recorder.shelf
    if tap.key.layer in made or not tap.inputs:
        return made.get(tap.key.layer, ())
    stored, plans = shelf.stored[tap.inputs[0]], []
    tracked = {"running_mean", "running_var"} <= {view.role for view in layer.views} and layer.kind == "batch_norm"
    if tracked and len(tap.inputs) == 1:
        channels = recorder.model.weight(layer.weights[layer.views[-1].weight]).size
        rows = np.random.default_rng(0).standard_normal((6, channels)).astype(np.float32)
        plans = [Probe(rows=shelf.add(rows * _TINY), weights={"running_mean": 0.0, "running_var": _TINY**2})]
        if not layer.options.get("frozen"):
            plans.append(Probe(rows=shelf.add(rows), weights={"running_mean": 1.0, "running_var": 2.0}, training=True))
    elif layer.kind in kinds.ACTIVATIONS and stored.shape:
        plans = [Probe(rows=shelf.add(np.linspace(-12, 12, 250, dtype=np.float32).reshape(-1, 1)))]
    elif (layer.kind is None or layer.kind in kinds.NORMS) and tap.key.turn < _TURNS:
        sizes = [shelf.stored[n].typical for n in tap.inputs if continuous(shelf.load(n))]
        targets = (_TINY,) if layer.kind else (_TINY, _LARGE)
        plans = [Probe(scale=2.0 ** round(math.log2(target / size))) for size in sizes[:1] for target in targets]
    probes = tuple(probe for plan in plans if (probe := _run_probe(recorder, tap, layer, plan)))
    if plans and plans[0].rows is not None:
        made[tap.key.layer] = probes
    return probes


def _run_probe(recorder: Recorder, tap: Tap, layer: Layer, plan: Probe) -> Probe | None:
    model, shelf = recorder.model, recorder.shelf
    if plan.rows is None:
        inputs = [x * plan.scale if continuous(x) else x for x in map(shelf.load, tap.inputs)]
    else:
        inputs = [spread(shelf.load(plan.rows), len(shelf.stored[tap.inputs[0]].shape), layer.options.get("axis"))]
    filled = filled_weights(layer, plan.weights, model.weight)

    def run(given: list[Values], weights: dict[int, Values]) -> Result:
        step = {"training": True, "upstream": [given[0]], "by": [0]} if plan.training else {}
        return model.apply(tap.key, given, weights=weights | filled, **step)  # type: ignore[arg-type]

    try:
        runs = [run(inputs, {})]
        for _ in range(2):
            weights = recorder.noisy_weights(layer.weights.values())
            runs.append(run([recorder.noisy(x, tap.terms) for x in inputs], weights))
    except Raised:
        return None  # a layer may refuse values that the model never gives it
    if plan.training:
        return plan.model_copy(update={"state": _moved_state(recorder, runs, filled, tap.terms)})
    outputs = tuple(_point(recorder, each, tap.terms) for each in zip(*(r.outputs for r in runs), strict=False))
    return plan.model_copy(update={"outputs": outputs})


def _training(recorder: Recorder) -> tuple[Trace, Backward | None]:
    trace = recorder.trace(functools.partial(_step, recorder))
    try:
        return trace, _backward(recorder)
    except Raised:
        return trace, None


def _step(recorder: Recorder, tap: Tap) -> dict[str, object]:
    """A training step of one layer, for each of its outputs."""
    model, shelf, layer = recorder.model, recorder.shelf, recorder.model.layers[tap.key.layer]
    if layer.weights and tap.key.turn >= _TURNS:
        return {}
    inputs = [shelf.load(number) for number in tap.inputs]
    by = [position for position, values in enumerate(inputs) if continuous(values)]
    gradients, state = [], {}
    for output, stored in enumerate(shelf.stored[number] for number in tap.outputs):
        if not stored.dtype.startswith("float"):
            continue
        upstream = [upstream_for(stored.shape, output) if i == output else None for i in range(len(tap.outputs))]
        try:
            runs = [model.apply(tap.key, inputs, upstream=upstream, by=by)]
            for _ in range(0 if layer.kind in _EXACT else 2):
                noisy, weights = [recorder.noisy(x, tap.terms) for x in inputs], layer.weights.values()
                runs.append(
                    model.apply(tap.key, noisy, upstream=upstream, by=by, weights=recorder.noisy_weights(weights))
                )
        except Raised as error:
            return {"problem": last_line(error)}
        same = {tap.inputs.index(tap.inputs[i]): [j for j in by if tap.inputs[j] == tap.inputs[i]] for i in by}
        summed = {
            i: [functools.reduce(np.add, (r.input_gradients[j] for j in js)) for r in runs] for i, js in same.items()
        }
        gradients.append(
            Gradient(
                output=output,
                inputs={position: _point(recorder, each, tap.terms) for position, each in summed.items()},
                weights={number: shelf.add(values) for number, values in runs[0].weight_gradients.items()},
                noise=_sorted_noise(runs, layer.weights.values(), max(tap.terms, stored.size // 16)),
            )
        )
        state = _moved_state(recorder, runs, {}, tap.terms)
    return {"gradients": gradients, "state": state}


def forcible(values: Values) -> Values | None:
    """Forcing a value under differentiation subtracts it from itself, which an infinity does not survive."""
    return values if values.dtype.kind == "f" and np.isfinite(values).all() else None


def _backward(recorder: Recorder) -> Backward:
    """Every layer is held to its recorded output, so that no ReLU flips between the runs."""
    model, shelf = recorder.model, recorder.shelf
    outputs = [shelf.stored[number] for number in recorder.outputs]
    upstream = [upstream_for(y.shape, i) if y.dtype.startswith("float") else None for i, y in enumerate(outputs)]
    by = [position for position, values in enumerate(recorder.inputs) if continuous(values)]
    forced = {tap.key: lambda tap=tap: [forcible(shelf.load(n)) for n in tap.outputs] for tap in recorder.taps}
    runs = [model.backward(recorder.inputs, upstream, by, forced)]
    for _ in range(2):
        noisy = [None if g is None else recorder.noisy(g, 1) for g in upstream]
        runs.append(
            model.backward(recorder.inputs, noisy, by, forced, recorder.noisy_weights(range(len(model.weights))))
        )
    terms = max([1, *(max(tap.terms, shelf.stored[n].size // 16) for tap in recorder.taps for n in tap.outputs)])
    return Backward(
        inputs={i: _point(recorder, [run.input_gradients[i] for run in runs], terms) for i in by},
        weights={number: shelf.add(values) for number, values in runs[0].weight_gradients.items()},
        noise={n: _sorted_noise(runs, x.weights.values(), terms) for n, x in enumerate(model.layers) if x.weights},
    )
