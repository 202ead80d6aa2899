"""Wall time and peak memory of `layerproof compare` on ResNet-18, beside starting the two frameworks.

Run `python fetch.py` in examples/ports/resnet18 first, or name another folder that it was run in. Linux only.
"""

import argparse
import contextlib
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

EXAMPLE = Path(__file__).resolve().parent.parent / "examples" / "ports" / "resnet18"


def resident(pid: int, ticks: dict[int, int]) -> int:
    """Return the resident bytes of a process and its descendants, and note each one's CPU time in `ticks`."""
    total = 0
    with contextlib.suppress(OSError):
        fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
        ticks[pid], total = int(fields[11]) + int(fields[12]), int(fields[21]) * os.sysconf("SC_PAGE_SIZE")
        for children in Path(f"/proc/{pid}/task").glob("*/children"):
            total += sum(resident(int(child), ticks) for child in children.read_text().split())
    return total


def measure(label: str, words: list[str], folder: Path) -> None:
    start, peak = time.perf_counter(), 0
    ticks: dict[int, int] = {}
    with tempfile.TemporaryFile("w+") as printed:
        command = [sys.executable, "-m", "layerproof", *words]
        process = subprocess.Popen(command, cwd=folder, stdout=printed, stderr=subprocess.DEVNULL)
        while process.poll() is None:
            peak = max(peak, resident(process.pid, ticks))
            time.sleep(0.2)
        printed.seek(0)
        headline = printed.readline().strip()
    wall, cpu = time.perf_counter() - start, sum(ticks.values()) / os.sysconf("SC_CLK_TCK")
    print(f"{label:20} {wall:4.0f} s, {cpu:4.0f} s CPU, {peak / 1e9:4.1f} GB, exit {process.returncode}: {headline}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=EXAMPLE, help="holds weights.npz and x.npy")
    folder = parser.parse_args().folder
    subprocess.run([sys.executable, "-m", "layerproof", "targets", "install", "torch", "tensorflow"], check=True)
    measure("imports alone", ["targets", "install", "torch", "tensorflow"], folder)
    with tempfile.TemporaryDirectory() as output:
        for function in ("build", "build_naive"):
            for mode in ([], ["--train"]):
                sides = [f"torch={EXAMPLE}/source.py:build", f"tensorflow={EXAMPLE}/port.py:{function}"]
                measure(" ".join([function, *mode]), ["compare", *sides, "-i", "x.npy", "-o", output, *mode], folder)


if __name__ == "__main__":
    main()
