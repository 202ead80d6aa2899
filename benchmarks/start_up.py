"""How long the quick commands take, beside the imports that they cannot do without."""

import statistics
import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measuring import Ratio, measure

_LIST, _IMPORTS = ["list", "batch_norm/flags"], "import numpy, pydantic, yaml"


def start_up(folder: Path, repeats: int) -> Iterator[Ratio]:
    """The first round is not counted. It compiles both sides to bytecode, as installing a package does.

    On idle cores the threads of NumPy's BLAS spin after the import, and that counts for the baseline. So `list` is
    also measured beside a baseline that starts none.
    """
    usual = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(folder), "LAYERPROOF_EXPECTED": str(folder)}
    for words, imports, bar, state, env in (
        (["--help"], "import typer", 2.5, "", {}),
        (_LIST, _IMPORTS, 1.5, ", nothing cached", {"LAYERPROOF_EXPECTED_MB": "0"}),
        (_LIST, _IMPORTS, 1.5, ", cached, without BLAS threads", {"OPENBLAS_NUM_THREADS": "1"}),
    ):
        commands = [sys.executable, "-c", imports], [sys.executable, "-m", "layerproof", *words]
        rounds = [[measure(command, usual | env, folder) for command in commands] for _ in range(1 + 7 * repeats)]
        sides = list(zip(*rounds[1:], strict=True))
        baseline, measured = (1000 * statistics.median(usage.cpu for usage in side) for side in sides)
        walls = " and ".join(f"{1000 * statistics.median(usage.wall for usage in side):.0f} ms" for side in sides)
        name = f"`layerproof {' '.join(words)}` beside `{imports}`{state}"
        yield Ratio(name, "ms of CPU", baseline, measured, bar, remark=f"Wall times: {walls}.")
