"""How long the quick commands take, beside the imports that they cannot do without.

`import pydantic` loads most of the library only when a name in it is used, so `list` stands beside both forms.
"""

import statistics
import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measuring import Ratio, measure


def start_up(folder: Path, repeats: int) -> Iterator[Ratio]:
    """The first round is not counted. It compiles both sides to bytecode, as installing a package does."""
    env = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(folder)}
    for words, imports, bar in (
        (["--help"], "import typer", 2.5),
        (["list", "batch_norm/flags"], "import numpy, pydantic, yaml", 1.5),
        (["list", "batch_norm/flags"], "import numpy, yaml; from pydantic import BaseModel", 1.5),
    ):
        commands = [sys.executable, "-c", imports], [sys.executable, "-m", "layerproof", *words]
        rounds = [[measure(command, env, folder) for command in commands] for _ in range(1 + 7 * repeats)]
        sides = list(zip(*rounds[1:], strict=True))
        baseline, measured = (1000 * statistics.median(usage.cpu for usage in side) for side in sides)
        walls = " and ".join(f"{1000 * statistics.median(usage.wall for usage in side):.0f} ms" for side in sides)
        name = f"`layerproof {' '.join(words)}` beside `{imports}`"
        yield Ratio(name, "ms of CPU", baseline, measured, bar, remark=f"Wall times: {walls}.")
