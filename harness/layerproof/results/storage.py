"""Writing, reading and merging `results.json`."""

import itertools
import json
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from layerproof import limits
from layerproof.documents.document import Document, Place
from layerproof.documents.records import require_format, validate
from layerproof.errors import LayerproofError
from layerproof.files import read_text, shown
from layerproof.results.findings import Finding
from layerproof.results.records import FORMAT, Result, Run, Stored, TargetInfo

FILE_NAME = "results.json"


def dump_run(run: Run, findings: Sequence[Finding]) -> str:
    return "".join(run_parts(run, findings))


def run_parts(run: Run, findings: Sequence[Finding]) -> Iterator[str]:
    """One record a line, which keeps the file small and lets `diff` and `grep` work on it."""
    line = json.JSONEncoder(allow_nan=False).encode

    def plain(record: Stored) -> object:
        return record.model_dump(mode="json", exclude_defaults=True)

    # The two long parts become text record by record, as all their dictionaries at once would take far more memory.
    data = run.model_copy(
        update={"results": (), "instances": dict(itertools.islice(run.instances.items(), 1))}
    ).to_json()
    data["findings"] = [finding.to_json() for finding in findings]
    for position, (key, value) in enumerate(data.items()):
        yield f"{',' if position else '{'}\n {line(key)}: "
        if key == "results":
            yield from _block("[]", (line(plain(result)) for result in run.results))
        elif key == "instances":
            yield from _block("{}", (f"{line(id_)}: {line(plain(info))}" for id_, info in run.instances.items()))
        elif isinstance(value, list):
            yield from _block("[]", map(line, value))
        elif isinstance(value, dict):
            yield from _block("{}", (f"{line(name)}: {line(item)}" for name, item in value.items()))
        else:
            yield line(value)
    yield "\n}\n"


def _block(brackets: str, lines: Iterable[str]) -> Iterator[str]:
    before = brackets[0]
    for line in lines:
        yield f"{before}\n  {line}"
        before = ","
    yield f"\n {brackets[1]}" if before == "," else brackets


def load_run(path: Path) -> Run:
    """`path` is a results file, or a report folder that holds one."""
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
    targets: dict[str, TargetInfo] = {}
    results: dict[tuple[str, str], Result] = {}
    for run in runs:
        for target in run.targets:
            known = targets.setdefault(target.name, target)
            if known.unavailable:
                targets[target.name] = target
            elif not target.unavailable and known.versions != target.versions:
                raise LayerproofError(
                    f"the target `{target.name}` stands for different releases in these runs",
                    remedy="Run each under a name with its version, as in `-t FAMILY@VERSION`.",
                )
        added = run.results
        for target in run.targets:
            targets[target.name], added = with_processors(targets[target.name], target, added)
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
        selections=tuple(dict.fromkeys(selected for run in runs for selected in run.selections)),
        incomplete=any(run.incomplete for run in runs),
    )


def with_processors(
    known: TargetInfo, other: TargetInfo, results: tuple[Result, ...]
) -> tuple[TargetInfo, tuple[Result, ...]]:
    """Add the processors of another run of one target to `known`, and mark that run's `results` with theirs."""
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
