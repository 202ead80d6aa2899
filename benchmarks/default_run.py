"""Time the default run, beside a run of one instance, which costs only the start-up of the four targets.

Usage: python benchmarks/default_run.py [CASES...]
"""

import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from layerproof import api


def measure(label: str, cases: list[str]) -> None:
    before, start = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(
            [sys.executable, "-m", "layerproof", "run", *cases, "-o", folder], check=True, capture_output=True
        )
        wall, after = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
        run = api.load_run(Path(folder))
    cpu = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    each = ", ".join(f"{target.name} {target.seconds:.0f} s" for target in run.targets)
    peak = after.ru_maxrss / 2 ** (20 if sys.platform == "darwin" else 10)
    print(f"{label}: {len(run.instances)} instances, {wall:.0f} s wall, {cpu:.0f} s CPU ({each})")
    print(f"  largest process so far: {peak:.0f} MiB")


if __name__ == "__main__":
    api.install_targets()
    measure("start-up", ["smoke/output"])
    measure("run", sys.argv[1:])
