"""How near a run comes to its workers' own time, and how it grows."""

import itertools
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from benchmarks.batch_norms import require_correct, write_case
from benchmarks.measuring import Ratio, Usage, measure_layerproof
from layerproof import api, locations
from layerproof.results.storage import load_run
from layerproof.runner.executors import usable_cores


def wall_time(folder: Path, selection: Sequence[str]) -> Iterator[Ratio]:
    """The workers' own time is the CPU time of every process but the harness. The machine must be otherwise idle.

    The bar is for a run with its cache. The first run also derives the tolerances, which the baseline leaves out.
    """
    api.install_targets([word for flag, word in itertools.pairwise(selection) if flag == "-t"])
    for state, bar in ("nothing cached", None), ("expected values cached", 1.25):
        usage = measure_layerproof("run", *selection, cache=folder / "cache", folder=folder)
        workers, cores = usage.cpu - usage.harness_cpu, usable_cores()
        first = sum(result.seconds for result in load_run(folder / "layerproof-report").results)
        remark = (
            f"On {cores} cores. Workers: {workers:.1f} CPU s; each instance once took them {first:.1f} s. "
            f"Harness: {usage.harness_cpu:.1f} CPU s, {usage.harness_megabytes:.0f} MB."
        )
        name = f"`run {' '.join(selection)}`" if selection else "The default run"
        yield Ratio(f"{name}, wall time, {state}", "s", workers / cores, usage.wall, bar, remark=remark)


def growth(folder: Path, count: int) -> Iterator[Ratio]:
    usages = []
    for size in count, 10 * count:
        case = write_case(folder, size)
        usages.append(measure_layerproof("run", case, "-t", "torch", cache=folder / f"cache-{size}", folder=folder))
        require_correct(folder / "layerproof-report", size)
    yield from _compared(f"{10 * count:,} instances beside {count:,}, on torch", *usages)


def catalogue_growth(folder: Path, selection: Sequence[str]) -> Iterator[Ratio]:
    """Each copy has a title of its own, so that none finds another's expected values in the cache."""
    (folder / "layerproof.toml").write_text('builtin_cases = false\ncases = ["cases"]')
    usages = []
    for copies in 1, 10:
        for copy, path in itertools.product(range(copies), sorted(locations.CASES.rglob("*.yaml"))):
            written = folder / "cases" / str(copy) / path.relative_to(locations.CASES)
            written.parent.mkdir(parents=True, exist_ok=True)
            written.write_text(re.sub(r"(?m)^title:.*(\n .*)*", f"title: Copy {copy}", path.read_text()))
        usages.append(measure_layerproof("run", *selection, cache=folder / f"cache-{copies}", folder=folder))
    yield from _compared(f"Ten copies of the catalogue beside one {' '.join(selection)}".strip(), *usages)


def _compared(name: str, usual: Usage, tenfold: Usage) -> Iterator[Ratio]:
    yield Ratio(f"{name}: time with nothing cached", "CPU s", usual.cpu, tenfold.cpu, 11)
    yield Ratio(f"{name}: the harness's peak memory", "MB", usual.harness_megabytes, tenfold.harness_megabytes, 2)
