"""Putting the shards of a run together again, and refusing any set that is not exactly one whole run."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from layerproof.errors import LayerproofError
from layerproof.results.records import Change, Gate, Run, Shard
from layerproof.results.storage import merge_runs

_SAME_RUN = "Run every shard from one commit, with the same cases, targets and options."
_MOST_NAMED = 10


@dataclass(frozen=True)
class _Part:
    source: str
    run: Run
    shard: Shard

    @property
    def traits(self) -> dict[str, object]:
        """What the shards of one run share."""
        return {
            "the number of shards": self.shard.count,
            "the release of layerproof": self.run.layerproof,
            "the targets": ", ".join(sorted(target.name for target in self.run.targets)),
            "the cases, `--all`, or layerproof's code": self.shard.work,
        }


def join_shards(stored: Sequence[tuple[str, Run]]) -> list[Run]:
    """Whole runs, from whole runs and shards. Each comes with the name of its file, for the messages."""
    groups: defaultdict[tuple[object, ...], list[_Part]] = defaultdict(list)
    for part in (_Part(source, run, run.shard) for source, run in stored if run.shard):
        groups[tuple(part.traits.values())].append(part)
    for parts in groups.values():
        _require_each_once(parts, [other[0] for other in groups.values() if other is not parts])
    _require_no_overlap(stored)
    return [*(run for _, run in stored if run.shard is None), *map(_joined, groups.values())]


def _require_each_once(parts: Sequence[_Part], strangers: Sequence[_Part]) -> None:
    first, count = parts[0], parts[0].shard.count
    present: dict[int, _Part] = {}
    for part in parts:
        if not 1 <= part.shard.index <= count or len(part.shard.positions) != len(part.run.instances):
            raise LayerproofError("its `shard` does not fit its contents", place=part.source, remedy="Run it again.")
        if (earlier := present.setdefault(part.shard.index, part)) is not part:
            raise LayerproofError(
                f"shard {part.shard.index}/{count} is there twice: in {earlier.source} and in {part.source}",
                remedy="Name each shard once.",
            )
    if len(present) == count:
        return
    absent = [
        f"{index}/{count}" for index in range(1, min(count, len(present) + _MOST_NAMED) + 1) if index not in present
    ]
    named = ", ".join(absent) + ", ..." * (len(absent) + len(present) < count)
    problem = f"shard {named} is missing" if len(absent) == 1 else f"shards {named} are missing"
    if not strangers:
        raise LayerproofError(problem, remedy=f"Name the results of all {count} shards.")
    other = min(strangers, key=lambda part: len(part.traits.items() - first.traits.items()))
    trait = next(key for key, value in first.traits.items() if value != other.traits[key])
    raise LayerproofError(
        f"{first.source} and {other.source} are not shards of one run, so {problem}.\n"
        f"  They differ in {trait}: {first.traits[trait]} and {other.traits[trait]}",
        remedy=_SAME_RUN,
    )


def _require_no_overlap(stored: Sequence[tuple[str, Run]]) -> None:
    """Whole runs may overlap where they agree. What a shard holds, nothing else may."""
    holders: dict[tuple[str, str], int] = {}
    for position, (source, run) in enumerate(stored):
        for result in run.results:
            earlier = holders.setdefault((result.target, result.id), position)
            if earlier != position and (run.shard or stored[earlier][1].shard):
                raise LayerproofError(
                    f"`{result.id}` on {result.target} is there twice: in {stored[earlier][0]} and in {source}",
                    remedy="Name the shards of one run, without other results for the same instances.",
                )


def _joined(parts: Sequence[_Part]) -> Run:
    """In the order of a run that was never divided."""
    parts = sorted(parts, key=lambda part: part.shard.index)
    seconds = {target.name: _seconds(target.name, parts) for target in parts[0].run.targets}
    merged = merge_runs([part.run for part in parts])
    targets = {target.name: target.model_copy(update={"seconds": seconds[target.name]}) for target in merged.targets}
    places = {id_: place for part in parts for id_, place in zip(part.run.instances, part.shard.positions, strict=True)}
    names = list(targets)
    results = sorted(merged.results, key=lambda result: (names.index(result.target), places.get(result.id, 0)))
    return merged.model_copy(
        update={
            "targets": tuple(targets.values()),
            "results": tuple(results),
            "instances": {id_: merged.instances[id_] for id_ in sorted(places, key=places.__getitem__)},
            "cases": dict(sorted(merged.cases.items())),
            "glossary": dict(sorted(merged.glossary.items())),
            "gate": _gate([part.run.gate for part in parts]),
        }
    )


def _seconds(name: str, parts: Sequence[_Part]) -> float:
    """The target's time in all shards, which must have run the same target."""
    first, *others = infos = [next(target for target in part.run.targets if target.name == name) for part in parts]
    for part, info in zip(parts, infos, strict=True):
        if info.unavailable and not all(other.unavailable for other in infos):
            problem = f"{name} was unavailable in this shard, so its results are missing: {info.unavailable.reason}"
            raise LayerproofError(problem, place=part.source, remedy="Run this shard again.")
    for part, info in zip(parts[1:], others, strict=True):
        for package in sorted({package for package, _ in first.versions.items() ^ info.versions.items()}):
            ours, theirs = (side.versions.get(package, "none") for side in (first, info))
            raise LayerproofError(
                f"on {name}, {parts[0].source} ran {package} {ours} and {part.source} ran {package} {theirs}",
                remedy="Give every shard the same environment, for example from one cache.",
            )
        for what in sorted({what for what, _ in first.digests.items() ^ info.digests.items()}):
            problem = f"on {name}, {parts[0].source} and {part.source} differ in the {what}"
            raise LayerproofError(problem, remedy=_SAME_RUN)
    return round(sum(info.seconds for info in infos), 1)


def _gate(gates: Sequence[Gate | None]) -> Gate | None:
    """If every shard was gated, all their changes."""
    found = [gate for gate in gates if gate is not None]
    if len(found) < len(gates):
        return None
    changes = _united([change for gate in found for change in gate.changes])
    new_coverage = _united([change for gate in found for change in gate.new_coverage])
    return Gate(baseline=found[0].baseline, changes=changes, new_coverage=new_coverage)


def _united(changes: Sequence[Change]) -> tuple[Change, ...]:
    ids: defaultdict[tuple[str, str, str], dict[str, None]] = defaultdict(dict)
    for change in changes:
        ids[change.kind, change.target, change.title] |= dict.fromkeys(change.ids)
    return tuple(
        Change(kind=kind, target=target, title=title, ids=tuple(found)) for (kind, target, title), found in ids.items()
    )
