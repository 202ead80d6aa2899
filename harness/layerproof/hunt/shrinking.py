"""Making a failing instance as small as it can be while its cause stays the same."""

import itertools
import math
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

import numpy as np

from layerproof.catalogue.instance import Instance
from layerproof.hunt.drafts import Draft, instance_of
from layerproof.hunt.novelty import Alarm
from layerproof.hunt.reductions import REDUCTIONS, Reduction, cropped_values, refitted, rounder_values
from layerproof.hunt.traits import traits_of
from layerproof.judge.reference import Reference
from layerproof.results.verdicts import RED
from layerproof.runner.bench import Bench

_MOST_ATTEMPTS = 1500


@dataclass(frozen=True)
class Failing:
    draft: Draft
    alarm: Alarm
    minimal: bool = False  # no simpler candidate was left to try


@dataclass(frozen=True)
class Rig:
    """A bench, and the way in which instances are run on it."""

    bench: Bench
    after: Instance | None = None  # for a fault that depends on history: what must run first, in a fresh process

    def alarm(self, instance: Instance, *, alone: bool = False, sound: bool = False) -> Alarm | None:
        """With `sound`, only where the reference has finite values and can judge them."""
        if alone or self.after is not None:
            self.bench.worker.refresh()
        if self.after is not None:
            self.bench.worker.run(self.after)
        expectations = Reference(instance)
        result = self.bench.attempt(expectations).result
        if result.verdict not in (*RED, "broken") or (sound and not self.is_sound(expectations)):
            return None
        return Alarm(instance, result)

    def is_sound(self, expectations: Reference) -> bool:
        """A reference that is not finite marks data outside the layer's domain, where a framework may do anything.

        A distribution is the exception: the loader has checked its domain, and its infinities are answers.
        """
        expected = expectations.under(tuple(rule for rule in self.bench.rules if rule.choice != "refused"))
        finite = all(np.isfinite(tensor.exact).all() for tensor in expected.tensors.values())
        return expected.inconclusive is None and (finite or expectations.instance.last_layer.is_distribution)


@dataclass
class Shrinker:
    rig: Rig
    start: Failing  # confirmed in a fresh process
    wanted: Callable[[Alarm], bool] = lambda _: True  # a further condition on each smaller alarm
    deadline: float = math.inf  # of `time.monotonic`
    _tried: set[str] = field(default_factory=set)
    _attempts: int = 0

    def shrink(self) -> Failing:
        """The result is confirmed in a fresh process too."""
        self._sound = self.rig.is_sound(Reference(self.start.alarm.instance))
        for self._alone in (False, True):  # the second time only if what ran earlier had misled the search
            self._best, self._tried = self.start, {repr(self.start.draft)}
            self._search()
            best = self._best.alarm
            again = best if self._best is self.start or self._alone else self.rig.alarm(best.instance, alone=True)
            if again is not None and again.signature == best.signature:
                return Failing(self._best.draft, again, minimal=not self._spent)
        return self.start

    @property
    def _spent(self) -> bool:
        return self._attempts >= _MOST_ATTEMPTS or time.monotonic() > self.deadline

    def _search(self) -> None:
        while sum(map(self._apply, REDUCTIONS)) or self._apply(cropped_values):
            pass
        # Rounding must not bring in zeros or other traits, which would pass for conditions of the fault.
        for draft, instance in self._valid(rounder_values(self._best.draft, self._best.alarm.instance)):
            if traits_of(instance) <= self._best.alarm.traits and self._keeps(draft, instance):
                return

    def _apply(self, reduction: Reduction) -> bool:
        """After a success the candidates are made anew, and those before it, which have just failed, are skipped."""
        start, position = self._best, 0
        while not self._spent:
            for draft in itertools.islice(reduction(self._best.draft, self._best.alarm.instance), position, None):
                if any(self._keeps(*candidate) for candidate in self._valid(iter([draft]))):
                    break
                position += 1
            else:
                break
        return self._best is not start

    def _valid(self, drafts: Iterator[Draft]) -> Iterator[tuple[Draft, Instance]]:
        for draft in drafts:
            if self._spent or (text := repr(draft)) in self._tried:
                continue
            self._tried.add(text)
            if instance := instance_of(draft):
                yield draft, instance
            elif (fitted := refitted(draft, self._best.alarm.instance)) and repr(fitted) not in self._tried:
                self._tried.add(repr(fitted))
                if instance := instance_of(fitted):
                    yield fitted, instance

    def _keeps(self, draft: Draft, instance: Instance) -> bool:
        self._attempts += 1
        alarm = self.rig.alarm(instance, alone=self._alone, sound=self._sound)
        if alarm is None or alarm.signature != self.start.alarm.signature or not self.wanted(alarm):
            return False
        self._best = Failing(draft, alarm)
        return True
