"""Writing and reading `results.json`, merging runs, and joining the shards of a run."""

import itertools
import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel

from layerproof import limits
from layerproof.documents.document import Document, Place
from layerproof.documents.records import require_format, validate
from layerproof.errors import LayerproofError
from layerproof.files import read_text, shown
from layerproof.results.findings import Finding
from layerproof.results.records import FORMAT, Gate, Result, Run, Shard, TargetInfo, merge_changes

FILE_NAME = "results.json"
_SAME_RUN = "Run every shard from one commit, with the same cases, targets and options."
_MAX_NAMED = 10


def run_parts(run: Run, findings: Sequence[Finding]) -> Iterator[str]:
    """Yield the JSON text of `run` and its `findings`, with one record on each line for `diff` and `grep`."""
    plain = partial(BaseModel.model_dump, mode="json", exclude_defaults=True)
    encode = json.JSONEncoder(allow_nan=False, default=plain).encode
    # The two long lists stay records until their turn, to save memory.
    data = run.model_copy(update={"results": (), "instances": {}}).to_json() | {"results": list(run.results)}
    if run.instances:
        data["instances"] = run.instances
    data["findings"] = [finding.to_json() for finding in findings]
    for position, (key, value) in enumerate(data.items()):
        yield f"{',' if position else '{'}\n {encode(key)}: "
        if value and isinstance(value, list):
            yield from _block("[]", map(encode, value))
        elif value and isinstance(value, dict):
            yield from _block("{}", (f"{encode(name)}: {encode(item)}" for name, item in value.items()))
        else:
            yield encode(value)
    yield "\n}\n"


def _block(brackets: str, lines: Iterator[str]) -> Iterator[str]:
    yield f"{brackets[0]}\n  {next(lines)}"
    yield from (f",\n  {line}" for line in lines)
    yield f"\n {brackets[1]}"


def load_run(path: Path) -> Run:
    """Read a stored run. `path` is a results file, or a report folder that holds one."""
    path = path / FILE_NAME if path.is_dir() else path
    remedy = f"Name a {FILE_NAME} that `layerproof run` wrote."
    try:
        data = json.loads(read_text(path, limits.RESULTS_BYTES))
    except (ValueError, RecursionError) as error:
        place = shown(path) + (f":{error.lineno}" if isinstance(error, json.JSONDecodeError) else "")
        raise LayerproofError(f"not valid JSON: {getattr(error, 'msg', error)}", place=place, remedy=remedy) from None
    root = Place(Document(path, data))
    if not isinstance(data, dict) or "results" not in data:
        raise root.error("this is not a results file", remedy)
    require_format(root, FORMAT, "results file")
    run = validate(Run, data, root)
    names = {target.name for target in run.targets}
    for result in run.results:
        if result.target not in names:
            raise root.error(f"a result names the target `{result.target}`, which `targets` lacks", remedy)
    return run


def merge_runs(runs: Sequence[Run]) -> Run:
    """Merge whole `runs` into one. They may overlap only where they agree."""
    targets: dict[str, TargetInfo] = {}
    results: dict[tuple[str, str], Result] = {}
    for run in runs:
        added = run.results
        for target in run.targets:
            known = targets.get(target.name, target)
            if known.unavailable:
                known = target
            elif not target.unavailable and known.versions != target.versions:
                raise LayerproofError(
                    f"the target `{target.name}` stands for different releases in these runs",
                    remedy="Run each under a name with its version, as in `-t FAMILY@VERSION`.",
                )
            targets[target.name], added = with_processors(known, target, added)
        for result in added:
            earlier = results.setdefault((result.target, result.id), result)
            if (earlier.verdict, earlier.cause) != (result.verdict, result.cause):
                raise LayerproofError(
                    f"the runs disagree on `{result.id}` on {result.target}: {earlier.verdict} and {result.verdict}",
                    remedy="Merge runs of different targets or different cases, or render each on its own.",
                )
    return Run(
        format=FORMAT,
        layerproof=runs[-1].layerproof,
        targets=tuple(targets.values()),
        results=tuple(results.values()),
        cases={key: value for run in runs for key, value in run.cases.items()},
        instances={key: value for run in runs for key, value in run.instances.items()},
        glossary={key: value for run in runs for key, value in run.glossary.items()},
        scripts=tuple(dict.fromkeys(script for run in runs for script in run.scripts)),
        spellings=tuple(dict.fromkeys(spelling for run in runs for spelling in run.spellings)),
        trials=tuple(dict.fromkeys(trial for run in runs for trial in run.trials)),
        selections=tuple(dict.fromkeys(selected for run in runs for selected in run.selections)),
        incomplete=any(run.incomplete for run in runs),
    )


def with_processors(
    known: TargetInfo, other: TargetInfo, results: tuple[Result, ...]
) -> tuple[TargetInfo, tuple[Result, ...]]:
    """Add to `known` the processors of `other`, the same target in another run, and mark that run's `results`."""
    kinds = [processor.kind for processor in known.processors]
    if new := tuple(processor for processor in other.processors if processor.kind not in kinds):
        known = known.model_copy(update={"processors": known.processors + new})
    if not other.processors or (kind := other.processors[0].kind) == known.processors[0].kind:
        return known, results
    return known, tuple(
        result.model_copy(update={"processor": kind})
        if result.target == other.name and not result.processor
        else result
        for result in results
    )


class _StoredShard(NamedTuple):
    source: str  # its file
    run: Run
    shard: Shard

    @property
    def identity(self) -> dict[str, object]:
        """What all shards of one run have in common, by its name in messages."""
        return {
            "the number of shards": self.shard.count,
            "the release of layerproof": self.run.layerproof,
            "the targets": ", ".join(sorted(target.name for target in self.run.targets)),
            "the cases, `--all`, or layerproof's code": self.shard.work,
        }


def join_shards(runs: Sequence[tuple[str, Run]]) -> list[Run]:
    """Replace the shards among `runs` by the whole runs that they form, and refuse any missing or doubled shard.

    Each run comes with the name of its file, for error messages.
    """
    groups: defaultdict[tuple[object, ...], list[_StoredShard]] = defaultdict(list)
    for source, run in runs:
        if run.shard:
            stored = _StoredShard(source, run, run.shard)
            groups[tuple(stored.identity.values())].append(stored)
    for shards in groups.values():
        _require_each_once(shards, [other[0] for other in groups.values() if other is not shards])
    _require_no_overlap(runs)
    return [*(run for _, run in runs if run.shard is None), *map(_join, groups.values())]


def _require_each_once(shards: Sequence[_StoredShard], foreign: Sequence[_StoredShard]) -> None:
    """Refuse an incomplete set. `foreign` holds a shard of each other run, which may explain a missing one."""
    first = shards[0]
    count = first.shard.count
    present: dict[int, _StoredShard] = {}
    for stored in shards:
        if not 1 <= stored.shard.index <= count or len(stored.shard.positions) != len(stored.run.instances):
            raise LayerproofError("its `shard` does not fit its contents", place=stored.source, remedy="Run it again.")
        if (earlier := present.setdefault(stored.shard.index, stored)) is not stored:
            raise LayerproofError(
                f"shard {stored.shard.index}/{count} is there twice: in {earlier.source} and in {stored.source}",
                remedy="Name each shard once.",
            )
    if len(present) == count:
        return
    absent = list(itertools.islice((f"{i}/{count}" for i in range(1, count + 1) if i not in present), _MAX_NAMED))
    named = ", ".join(absent) + (", ..." if len(absent) + len(present) < count else "")
    problem = f"shard {named} is missing" if len(absent) == 1 else f"shards {named} are missing"
    if not foreign:
        raise LayerproofError(problem, remedy=f"Name the results of all {count} shards.")
    other = min(foreign, key=lambda stored: len(stored.identity.items() - first.identity.items()))
    aspect = next(key for key, value in first.identity.items() if value != other.identity[key])
    raise LayerproofError(
        f"{first.source} and {other.source} are not shards of one run, so {problem}.\n"
        f"  They differ in {aspect}: {first.identity[aspect]} and {other.identity[aspect]}",
        remedy=_SAME_RUN,
    )


def _require_no_overlap(runs: Sequence[tuple[str, Run]]) -> None:
    """Refuse a result that is both in a shard and in another file. Only whole runs may overlap."""
    holders: dict[tuple[str, str], int] = {}
    for position, (source, run) in enumerate(runs):
        for result in run.results:
            earlier = holders.setdefault((result.target, result.id), position)
            if earlier != position and (run.shard or runs[earlier][1].shard):
                raise LayerproofError(
                    f"`{result.id}` on {result.target} is there twice: in {runs[earlier][0]} and in {source}",
                    remedy="Name the shards of one run, without other results for the same instances.",
                )


def _join(shards: Sequence[_StoredShard]) -> Run:
    """Return the whole run, in the order that it would have had without sharding."""
    shards = sorted(shards, key=lambda stored: stored.shard.index)
    seconds = {
        target.name: round(sum(info.seconds for info in _same_target(target.name, shards)), 1)
        for target in shards[0].run.targets
    }
    merged = merge_runs([stored.run for stored in shards])
    places = {
        id_: place for stored in shards for id_, place in zip(stored.run.instances, stored.shard.positions, strict=True)
    }
    names = list(seconds)
    results = sorted(merged.results, key=lambda result: (names.index(result.target), places.get(result.id, 0)))
    return merged.model_copy(
        update={
            "targets": tuple(target.model_copy(update={"seconds": seconds[target.name]}) for target in merged.targets),
            "results": tuple(results),
            "instances": {id_: merged.instances[id_] for id_ in sorted(places, key=places.__getitem__)},
            "cases": dict(sorted(merged.cases.items())),
            "glossary": dict(sorted(merged.glossary.items())),
            "gate": _join_gates([stored.run.gate for stored in shards]),
        }
    )


def _same_target(name: str, shards: Sequence[_StoredShard]) -> list[TargetInfo]:
    """Return the target `name` as each shard ran it, and refuse shards that ran it in different environments."""
    infos = [next(target for target in stored.run.targets if target.name == name) for stored in shards]
    first = infos[0]
    for stored, info in zip(shards, infos, strict=True):
        if info.unavailable and not all(other.unavailable for other in infos):
            problem = f"{name} was unavailable in this shard, so its results are missing: {info.unavailable.reason}"
            raise LayerproofError(problem, place=stored.source, remedy="Run this shard again.")
    for stored, info in zip(shards, infos, strict=True):
        for package in sorted({package for package, _ in first.versions.items() ^ info.versions.items()}):
            ours, theirs = (side.versions.get(package, "none") for side in (first, info))
            raise LayerproofError(
                f"on {name}, {shards[0].source} ran {package} {ours} and {stored.source} ran {package} {theirs}",
                remedy="Give every shard the same environment, for example from one cache.",
            )
        for what in sorted({what for what, _ in first.digests.items() ^ info.digests.items()}):
            problem = f"on {name}, {shards[0].source} and {stored.source} differ in the {what}"
            raise LayerproofError(problem, remedy=_SAME_RUN)
    return infos


def _join_gates(gates: Sequence[Gate | None]) -> Gate | None:
    """Return one gate with the changes of all shards, or None unless every shard was checked."""
    found = [gate for gate in gates if gate is not None]
    if len(found) < len(gates):
        return None
    changes = merge_changes(change for gate in found for change in gate.changes)
    new_coverage = merge_changes(change for gate in found for change in gate.new_coverage)
    return Gate(baseline=found[0].baseline, changes=changes, new_coverage=new_coverage)
