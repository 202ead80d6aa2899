"""Small BatchNorm instances for each CPU second on torch, beside a pytest test of the same."""

import shutil
import statistics
from collections.abc import Iterator
from pathlib import Path

from benchmarks.batch_norms import require_correct, write_case
from benchmarks.measuring import Ratio, measure, measure_layerproof
from layerproof.targets.configuration import Configuration
from layerproof.targets.environments import prepare
from layerproof.targets.processes import Supervisor
from layerproof.targets.runtimes import PythonRuntime
from layerproof.targets.target import resolve_target

SIZES = (1000, 4000)


def rates(folder: Path, repeats: int) -> Iterator[Ratio]:
    """Start-up is taken out: a rate is the difference of two sizes over the difference of their CPU times."""
    with Supervisor() as supervisor:
        target = resolve_target("torch", Configuration())
        launch = prepare(target, supervisor, print, print)
        python = launch.command[0]
        # Beside torch's environment, which stays as it is.
        install = ["pip", "install", "--compile-bytecode", "--python", python, "--target", str(folder / "pytest")]
        status, output = PythonRuntime(target, folder, supervisor).run(*install, "pytest")
    if status:
        raise SystemExit(output)
    shutil.copy(Path(__file__).with_name("by_hand.py"), folder / "test_by_hand.py")

    def by_hand(count: int) -> float:
        env = {**launch.env, "PYTHONPATH": str(folder / "pytest"), "INSTANCES": str(count)}
        return measure([python, "-m", "pytest", "-q", "test_by_hand.py"], env, folder).cpu

    def ours(count: int, cache: Path) -> float:
        usage = measure_layerproof(
            "run", write_case(folder, count), "-t", "torch", "-j", "1", cache=cache, folder=folder
        )
        require_correct(folder / "layerproof-report", count)
        return usage.cpu

    found: list[list[float]] = []
    for repeat in range(repeats):
        small, large = (
            [by_hand(count), ours(count, cache := folder / f"cache-{repeat}-{count}"), ours(count, cache)]
            for count in SIZES
        )
        found.append([(SIZES[1] - SIZES[0]) / (more - less) for less, more in zip(small, large, strict=True)])
    baseline, cold, warm = (statistics.median(column) for column in zip(*found, strict=True))
    unit = "cases per CPU second"
    yield Ratio("Small BatchNorm instances on torch, expected values cached", unit, baseline, warm, 3, at_least=True)
    yield Ratio("The same, nothing cached", unit, baseline, cold, 0.5, at_least=True)
