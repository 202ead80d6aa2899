"""Dropout that the port applies in inference."""

import math
from collections.abc import Iterable

import numpy as np

from layerproof.judge.patterns import rms
from layerproof.port.causes.formulas import NamedCause
from layerproof.port.remote import CallKey, LiveCall
from layerproof.port.replay import PortContext, Replay, replay
from layerproof.port.tolerance import Values
from layerproof.results.findings import Finding

RANDOM_GLUE = NamedCause(
    "random",
    "The glue is random in inference",
    "Two runs on the same values give different results. Does it apply dropout whatever the mode?",
)


def left_on(detail: str) -> NamedCause:
    return NamedCause("dropout_left_on", "Dropout is on in inference", detail)


def switch_off_dropout(context: PortContext, run: Replay) -> list[Finding]:
    """Return a finding for each place where the port calls a dropout function in inference, to some effect.

    If there are any, those functions drop nothing from now on, so that other causes can be found.
    """
    steps = (*run.steps, run.end)
    if all(step.inputs_agree and step.outputs_agree for step in steps) or any(step.weak for step in run.steps):
        return []
    model = context.model
    stops: list[tuple[CallKey, str, int]] = []  # with the number of dropout calls so far

    def stop(where: str, call: LiveCall) -> None:
        stops.append((call.key, where, call.dropouts))

    model.dropout_off = True
    result = model.run(context.run.inputs, enter=lambda x: stop("before", x), leave=lambda x: stop("inside", x))
    model.dropout_off = False
    if not result.rates or all(map(np.array_equal, result.outputs, model.run(context.run.inputs).outputs)):
        return []
    model.dropout_off = True
    by_key = {step.key: step for step in steps}
    findings = []
    seen = 0
    for key, where, count in [*stops, (run.end.key, "before", len(result.rates))]:
        if rates := " and ".join(dict.fromkeys(f"{rate:g}" for rate in result.rates[seen:count])):
            detail = f"The port applies dropout at the rate {rates}. It was switched off for the other comparisons."
            findings.append(by_key.get(key, run.end).finding(*left_on(detail), f"{where} it, in inference"))
        seen = count
    return findings


def steps_after_random_glue(context: PortContext, first: Replay) -> set[CallKey]:
    """Return the steps that get other values in a second replay."""
    model, load = context.model, context.model.store.load
    if first.training or all(map(np.array_equal, *(model.run(context.run.inputs).outputs for _ in range(2)))):
        return set()
    second = replay(context)
    again = {step.key: step.own_inputs for step in (*second.steps, second.end)}
    return {
        step.key
        for step in (*first.steps, first.end)
        for match in step.inputs
        if match.port in step.own_inputs and match.port in again.get(step.key, ())
        if not match.tolerance.admits(load(again[step.key][match.port]), load(step.own_inputs[match.port]))
    }


def dropout_by_values(source: Values, port: Values, terms: Iterable[Values], unit: float) -> list[NamedCause]:
    """Recognize a port that zeroes some elements of the source's tensor or of a term in it, and scales the rest up."""
    for term in (source, *terms):
        clear = np.abs(term) > 0.1 * rms(term)
        factors = 1 + (port - source)[clear] / term[clear]
        slack = 8 * unit * (np.abs(source) + np.abs(port) + rms(source))[clear] / np.abs(term[clear])
        kept = np.abs(factors) > slack
        if kept.all() or kept.sum() < 4:
            continue
        factor = float(np.median(factors[kept]))
        rate = 1 - 1 / factor
        if 0 < rate < 1 and (np.abs(factors - factor) <= slack)[kept].all():
            deviation = math.sqrt(rate * (1 - rate) / kept.size)
            if abs(1 - kept.mean() - rate) <= 5 * deviation:
                how = f"zeroes some elements, and multiplies the rest by {factor:.3g}"
                return [left_on(f"The port {how}, as dropout at the rate {rate:.2g} does.")]
    return []
