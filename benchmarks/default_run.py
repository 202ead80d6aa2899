"""Time the default run, beside a run of one instance, which costs only the start-up of the four targets.

Usage: python benchmarks/default_run.py [OPTIONS OF `layerproof run`]
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from layerproof import api


def measure(label: str, cases: list[str]) -> None:
    start = time.perf_counter()
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(
            [sys.executable, "-m", "layerproof", "run", *cases, "-o", folder], check=True, capture_output=True
        )
        wall = time.perf_counter() - start
        run = api.load_run(Path(folder))
    each = ", ".join(f"{target.name} {target.seconds:.0f} s" for target in run.targets)
    print(f"{label}: {len(run.instances)} instances, {wall:.0f} s ({each})")


if __name__ == "__main__":
    api.install_targets()
    measure("start-up", ["smoke/output"])
    measure("run", sys.argv[1:])
