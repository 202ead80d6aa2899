"""Dropout that is in no pair of layers: its rates, and where it acts.

Two random masks cannot be compared. So each dropout is replaced by a constant factor, which shows where it acts.
"""

from collections.abc import Iterable, Iterator

from layerproof.port.pair import similar
from layerproof.port.probes import mark_dropout
from layerproof.port.recording import LayerInfo
from layerproof.port.replay import PortContext, Replay
from layerproof.port.tolerance import is_half
from layerproof.results.findings import Finding

_TITLE = "The dropout differs"
_IN_TRAINING_MODE = "in training mode"
_OFF = "In training, dropout was switched off on both sides."


def dropout_findings(context: PortContext, run: Replay, rates_differ: bool) -> Iterator[Finding]:
    """Compare the dropout of a training replay. `rates_differ` says that those of paired layers already do."""
    layers = context.source.layers
    paired = [step for step in run.steps if step.one_to_one and layers[step.calls[0].layer].kind == step.layer.kind]
    positions = {step.key: step.pair.source[0] for step in paired if step.pair}
    calls = [call for i, call in enumerate(run.recorded.calls) if call.training and i not in positions.values()]
    steps = [step for step in run.steps if step.training and step.key not in positions]
    source_rates, source = _rates([layers[call.layer] for call in calls], run.recorded.rates)
    port_rates, port = _rates([step.layer for step in steps], run.rates)
    if source_rates != port_rates:
        if not context.excuse_option("dropout", source, port):
            rates = f"the source has the rates {source_rates or 'none'}, and the port {port_rates or 'none'}"
            detail = f"Of dropout that has no counterpart, {rates}."
            yield Finding("dropout", _TITLE, source=source, port=port, detail=detail, evidence=_IN_TRAINING_MODE)
    elif not rates_differ and (source_rates or any(step.layer.options.get("rate") for step in paired)):
        yield from _compare_places(context, run)


def _rates(layers: Iterable[LayerInfo], functional: Iterable[float]) -> tuple[str, str]:
    """List the rates above zero in order, and the names of the layers that have them."""
    given = [(layer.options.get("rate") or layer.options.get("dropout"), layer.name) for layer in layers]
    given += [(rate, "") for rate in functional]
    rates = sorted((round(rate, 6), name) for rate, name in given if isinstance(rate, float) and rate)
    return ", ".join(str(rate) for rate, _ in rates), ", ".join(dict.fromkeys(name for _, name in rates if name))


def _compare_places(context: PortContext, run: Replay) -> Iterator[Finding]:
    """Find the first layer with weights, or output, that the factors in the place of dropout reach differently.

    Layers without weights are left out, since dropout before a ReLU is the same as after it.
    """
    recording, source = context.recording, run.recorded.marked
    port = mark_dropout(context.model, context.run.inputs)
    if source is None or [rate for rate, _ in source.places] != [rate for rate, _ in port.places]:
        why = "it lies inside a layer" if source else "the recording is too old"
        context.notes.append(f"{_OFF} Only its rates were compared, since {why}.")
        return
    context.notes.append(f"{_OFF} Its rates were compared, and where it acts.")
    plain = mark_dropout(context.model, context.run.inputs, marked=False)
    within = max(0.05 if any(map(is_half, context.precisions)) else 1e-3, context.rounding.budget or 0)
    for position, step in enumerate((*run.steps, run.end)):
        at_end = step is run.end
        if not (at_end or (step.pair and step.layer.weights)):
            continue
        call = step.pair.source[0] if step.pair else -1
        for match in step.inputs:
            tensors = [(source, call, match.source), (port, -1 if at_end else position, match.port)]
            wanted, actual = (marked.signature(*place) for marked, *place in tensors)
            comparable = similar(recording.info(match.tensor).signature, plain.signature(*tensors[1][1:]), within / 2)
            if comparable and not similar(wanted, actual, within):
                if not context.excuse_option("dropout", *step.names):
                    detail = (
                        "The rates agree. But with a factor in the place of each dropout, other values arrive here."
                    )
                    yield step.finding(
                        "dropout", "The dropout acts elsewhere", detail, f"before it, {_IN_TRAINING_MODE}"
                    )
                return
    if source.places != port.places and not context.excuse_option("dropout"):
        (rate, size), (_, other) = next(
            pair for pair in zip(source.places, port.places, strict=True) if pair[0] != pair[1]
        )
        why = f"it acts on {size:,} values in the source and on {other:,} in the port, as before and after a pooling"
        context.skip(f"the dropout of rate {rate:g}", why)
