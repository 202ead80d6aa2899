"""One target's hunt: draw cases, run them, and turn each alarm that nothing explains yet into a case file."""

import itertools
import math
import time
from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from layerproof.catalogue.instance import Instance
from layerproof.hunt.discoveries import Discovery, Shelf
from layerproof.hunt.drafts import instance_of
from layerproof.hunt.drawing import Drawn, draw_cases
from layerproof.hunt.novelty import Alarm, explanation, sharpens
from layerproof.hunt.reductions import refitted, single_layers
from layerproof.hunt.shrinking import Failing, Rig, Shrinker
from layerproof.hunt.traits import Support, traits_of
from layerproof.judge.reference import Reference
from layerproof.results.records import TargetInfo
from layerproof.results.verdicts import GREEN, RED, Verdict
from layerproof.runner.bench import Bench
from layerproof.runner.history import find_spoiler
from layerproof.runner.progress import Progress

_FIRST_BATCH, _LARGEST_BATCH = 16, 128
_PATIENCE = 80  # cases in a row that are not judged, after which a layer is given up
_PROCESS_LIFE = 2000  # cases; it bounds a framework's leaks and caches
_SUSPECTS = 256  # the latest cases, among which one that spoils later ones is looked for
_COSTLY_REPEATS, _COSTLY_SHARE = 3, 0.2
_GRACE = 15.0  # seconds beyond the budget in which to finish shrinking


@dataclass(frozen=True)
class Plan:
    layers: Sequence[str]
    seed: int
    seconds: float = math.inf
    cases: float = math.inf  # judged ones
    known: Sequence[Instance] = ()


@dataclass(frozen=True)
class Hunt:
    target: TargetInfo
    verdicts: dict[Verdict, int]  # of the drawn cases; those run for shrinking are not counted
    layers: dict[str, int]  # how many cases of each were judged
    findings: tuple[Discovery, ...]
    explained: int  # red cases that a finding or a known case accounts for
    known: dict[str, int]  # how many of those each known case accounts for, by its id
    unconfirmed: int  # red cases that were not red alone in a fresh process
    avoided: int  # cases that were not run, since they have the traits of a crash or a hang that was found
    seconds: float

    @property
    def judged(self) -> int:
        return sum(self.layers.values())


@dataclass
class Hunter:
    bench: Bench
    plan: Plan
    shelf: Shelf
    progress: Progress
    verdicts: Counter[Verdict] = field(default_factory=Counter)
    judged: Counter[str] = field(default_factory=Counter)
    tally: Counter[str] = field(default_factory=Counter)
    support: defaultdict[str, Support] = field(default_factory=lambda: defaultdict(Support))
    known: list[Alarm] = field(default_factory=list)
    repeats: Counter[Alarm] = field(default_factory=Counter)
    risked: Counter[Alarm] = field(default_factory=Counter)  # cases run with the traits of a crash or a hang
    found: dict[Alarm, Discovery] = field(default_factory=dict)
    recent: deque[Drawn] = field(default_factory=lambda: deque(maxlen=_SUSPECTS))
    spoiled: set[tuple[str, ...]] = field(default_factory=set)  # layers for which a spoiler was looked for

    def hunt(self) -> Hunt:
        self.rig, name = Rig(self.bench), self.bench.target.name
        self.known += filter(None, map(self.rig.alarm, self.plan.known))
        self.bench.worker.refresh()
        start = time.monotonic()
        self.deadline = start + self.plan.seconds
        self.progress.status(name, "fuzzing")
        for count, (kind, drawn) in enumerate(self._cases(), 1):
            self._try(kind, drawn)
            if self.judged.total() >= self.plan.cases or time.monotonic() >= self.deadline:
                break
            if count % 500 == 0:
                self.progress.status(name, f"{self.judged.total():,} cases judged, {len(self.found)} found")
            if count % _PROCESS_LIFE == 0:
                self._refresh()
        return Hunt(
            self.bench.info,
            dict(self.verdicts),
            {kind: self.judged[kind] for kind in self.plan.layers},
            tuple(self.found.values()),
            self.repeats.total(),
            {alarm.result.id: count for alarm, count in self.repeats.items() if alarm.instance in self.plan.known},
            self.tally["unconfirmed"],
            self.tally["avoided"],
            round(time.monotonic() - start, 1),
        )

    def _cases(self) -> Iterator[tuple[str, Drawn]]:
        """The layers take turns, so that each gets its share however early the hunt ends."""
        seen: set[int] = set()
        streams = {kind: self._stream(kind, seen) for kind in self.plan.layers}
        in_vain = Counter[str]()
        while streams:
            for kind, stream in list(streams.items()):
                before = self.judged[kind]
                if (
                    in_vain[kind] >= _PATIENCE
                    or self.support[kind].lacks_layer
                    or (drawn := next(stream, None)) is None
                ):
                    del streams[kind]
                    continue
                yield kind, drawn
                in_vain[kind] = 0 if self.judged[kind] > before else in_vain[kind] + 1

    def _stream(self, kind: str, seen: set[int]) -> Iterator[Drawn]:
        """It ends when a whole batch brings nothing new."""
        for number in itertools.count():
            before, size = len(seen), min(_FIRST_BATCH * (1 + number // 2), _LARGEST_BATCH)
            seed, lacking = f"{self.plan.seed} {kind} {number}", self.support[kind].lacking
            for drawn in draw_cases(kind, size, seed, self.plan.layers, lacking):
                if (key := hash(repr(drawn.draft))) not in seen:
                    seen.add(key)
                    yield drawn
            if len(seen) == before:
                return

    def _try(self, kind: str, drawn: Drawn) -> None:
        if self._is_costly(drawn.instance):
            self.tally["avoided"] += 1
            return
        expectations = Reference(drawn.instance)
        result = self.bench.attempt(expectations).result
        verdict = "inconclusive" if result.verdict in RED and not self.rig.is_sound(expectations) else result.verdict
        self.verdicts[verdict] += 1
        self.judged[kind] += verdict in RED | GREEN
        if verdict in (*RED, "broken"):
            self._follow(Failing(drawn.draft, Alarm(drawn.instance, result)))
        declined = verdict in ("unsupported", "not_implemented")
        self.support[kind].note(drawn.instance, reason=result.message if declined else None)
        self.recent.append(drawn)

    def _is_costly(self, instance: Instance) -> bool:
        """Each crash or hang costs seconds. Once it has come often among the cases like it, those are left out."""
        costly = (alarm for alarm in self.known if alarm.result.verdict in ("crash", "timeout"))
        alike = [a for a in costly if set(a.result.layers) <= set(instance.layers) and a.traits <= traits_of(instance)]
        if any(self.repeats[alarm] >= max(_COSTLY_REPEATS, self.risked[alarm] * _COSTLY_SHARE) for alarm in alike):
            return True
        self.risked.update(alike)
        return False

    def _is_explained(self, alarm: Alarm) -> bool:
        if (reason := explanation(alarm, self.known)) is None:
            return False
        self.repeats[reason] += 1
        if reason in self.found:
            self.found[reason] = self.found[reason].seen_again(alarm.result.layers)
        return True

    def _follow(self, first: Failing) -> None:
        if self._is_explained(first.alarm):
            return
        failing = self._plainest(first)
        if failing is not first and self._is_explained(failing.alarm):
            return
        suspects = list(self.recent)
        self._refresh()
        alone = self.rig.alarm(failing.alarm.instance, sound=failing.alarm.result.verdict in RED)
        if alone is None:
            self.tally["unconfirmed"] += 1
            self._follow_history(first, suspects)
        elif not self._is_explained(alone):
            # Staying clear of what is known keeps a new fault from sliding into an old one as it shrinks.
            shrunk = self._shrunk(self.rig, Failing(failing.draft, alone))
            for vaguer in [old for old in self.found if sharpens(shrunk.alarm, old)]:
                self.shelf.withdraw(self.found.pop(vaguer))
                self.known.remove(vaguer)
            self.known.append(shrunk.alarm)
            self._keep(shrunk)

    def _plainest(self, failing: Failing) -> Failing:
        """Wrong numbers without a cause may be a known fault behind training, other layers or a second fault."""
        draft, instance = failing.draft, failing.alarm.instance
        if failing.alarm.is_named or failing.alarm.result.mismatch is None:
            return failing
        whole = {key: value for key, value in draft.items() if key != "observe"}
        plain = [[mode, {"forward": "x"}, *more] for mode in ("train", "eval") for more in ([], ["backward"])]
        models = [*single_layers(whole, instance), whole]
        if instance.precision != "float32":
            models.insert(-1, {key: value for key, value in whole.items() if key not in ("dtype", "compute")})
        drafts = [{**model, "steps": steps} for model in models for steps in plain] + models[:-1]
        for simpler in drafts:
            candidate = instance_of(simpler) or instance_of(simpler := refitted(simpler, instance) or {})
            if candidate and (alarm := self.rig.alarm(candidate, sound=True)) and alarm.result.mismatch:
                return Failing(simpler, alarm)
        return failing

    def _follow_history(self, failing: Failing, suspects: Sequence[Drawn]) -> None:
        layers = failing.alarm.result.layers
        if layers in self.spoiled or failing.alarm.result.verdict == "timeout":  # which load alone can bring about
            return
        self.spoiled.add(layers)
        work = {Reference(drawn.instance): drawn for drawn in suspects}
        if found := find_spoiler(self.bench, list(work), Reference(failing.alarm.instance)):
            spoiler, alarm = work[found[0]], Alarm(failing.alarm.instance, found[1])
            self._keep(Failing(failing.draft, alarm), spoiler)
        self._refresh()

    def _shrunk(self, rig: Rig, failing: Failing) -> Failing:
        deadline = self.deadline + _GRACE
        return Shrinker(rig, failing, lambda alarm: explanation(alarm, self.known) is None, deadline).shrink()

    def _keep(self, failing: Failing, spoiler: Drawn | None = None) -> None:
        self.found[failing.alarm] = found = self.shelf.keep(failing, self.bench.info, self.plan.seed, spoiler)
        self.progress.status(self.bench.target.name, f"found {found.path.name}")

    def _refresh(self) -> None:
        self.bench.worker.refresh()
        self.recent.clear()
