"""Telling a fault from a place where the two models are only cut differently.

A BatchNorm folded into its convolution gives another tensor than the source's convolution, and is right. Forcing the
source's value there spoils what follows, so the sign is a difference that vanishes once nothing is forced.
"""

from collections.abc import Callable
from functools import partial

from layerproof.port.anatomy import alike
from layerproof.port.pairing import Pairing
from layerproof.port.remote import Key, Raised
from layerproof.port.replay import Replay, Step, replay
from layerproof.port.scene import Scene


def settled_replay(scene: Scene, training: bool, pairing: Callable[[], Pairing]) -> Replay:
    try:
        first = replay(scene, training, pairing())
    except Raised:  # the model cannot go on with a tensor of the source's size
        first = replay(scene, training, pairing(), reshaping=False)
    failing = {step.link.port[0] for step in first.steps if step.link and not (step.arrived and step.agrees)}
    if not failing:
        return first
    again = partial(replay, scene, training, first.pairing, reshaping=first.reshaping)
    try:
        free = again(released=failing)
        # To see how far a call's output reaches, it is spoiled, and must be stopped where the sides agree again.
        ends = {step.link.port[0] for step in free.steps if step.link and _agrees_again(step)}
        spoil = partial(again, released=failing - ends, fed={step.key for step in free.steps if step.inputs})
        before = {step.key: step for step in (*first.steps, first.end)}
        harmless = {
            step.link.port[0]
            for place, step in enumerate(free.steps)
            if step.link and step.released and step.key == step.link.port[-1]
            if _vanishes(place, free, before, lambda key: spoil(spoiled=key))
        }
        if not harmless:
            return first
        return (
            free
            if all(step.link.port[0] in harmless for step in free.steps if step.link and step.released)
            else again(released=harmless)
        )
    except Raised:
        return first


def _agrees_again(step: Step) -> bool:
    return step.released and bool(step.outputs) and step.agrees


def _vanishes(place: int, free: Replay, before: dict[Key, Step], spoil: Callable[[Key], Replay]) -> bool:
    step = free.steps[place]
    if _agrees_again(step):
        return not any(match.band.weak for match in step.outputs)
    following = (*free.steps[place + 1 :], free.end)
    later = [other for other in following if (other.inputs or _agrees_again(other)) and other.key in before]

    def healed(other: Step) -> bool:
        return other.arrived and (_agrees_again(other) or not before[other.key].arrived)

    # A layer that is wrong on the right input is not excused merely because what follows drowns its error.
    needs_sign = step.key in before and not before[step.key].agrees and not before[step.key].misfit
    if not later or not later[0].arrived or (needs_sign and not any(map(healed, later))):
        return False
    spoiled = spoil(step.key)
    changed = {other.key: other for other in (*spoiled.steps, spoiled.end)}
    reached = [other for other in later if other.key not in changed or not _same(other, changed[other.key])]
    sound = all(x.arrived and not any(match.band.weak for match in (*x.inputs, *x.outputs)) for x in reached)
    return bool(reached) and sound and (not needs_sign or any(map(healed, reached)))


def _same(one: Step, other: Step) -> bool:
    return all(alike(a, b, 1e-12) for a, b in zip(one.signatures, other.signatures, strict=False))
