"""Running a command and accounting for every process that it starts. It needs Linux."""

import contextlib
import ctypes
import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

_SET_CHILD_SUBREAPER = 36
# The harness, which at its exit notes what it has used itself. `ru_maxrss` would be inherited from this process.
_ACCOUNTED = """
import atexit, json, os, re, time
def note():
    peak = int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])
    with open(os.environ["ACCOUNT"], "w") as file:
        json.dump([time.process_time(), peak / 1024], file)
atexit.register(note)
from layerproof.cli import main
main()
"""


@dataclass(frozen=True)
class Usage:
    wall: float
    cpu: float  # of all processes
    harness_cpu: float = 0.0
    harness_megabytes: float = 0.0  # at its peak


@dataclass(frozen=True)
class Ratio:
    measure: str
    unit: str
    baseline: float
    measured: float
    bar: float | None  # None for a figure that is only shown
    at_least: bool = False
    remark: str = ""

    @property
    def holds(self) -> bool:
        ratio = self.measured / self.baseline
        return self.bar is None or (ratio >= self.bar if self.at_least else ratio <= self.bar)

    def __str__(self) -> str:
        side, outcome = "least" if self.at_least else "most", "holds" if self.holds else "MISSED"
        bar = "it has no bar" if self.bar is None else f"the bar is at {side} {self.bar:.3g}: {outcome}"
        text = (
            f"{self.measure}\n  baseline {self.baseline:.4g} {self.unit}, measured {self.measured:.4g} {self.unit}: "
            f"{self.measured / self.baseline:.2f} times; {bar}"
        )
        return f"{text}\n  {self.remark}" if self.remark else text


def measure(command: Sequence[str | Path], env: Mapping[str, str] | None = None, folder: Path | None = None) -> Usage:
    """A worker's fork that is killed with it is never waited for, so `time` misses it. This process adopts such."""
    if ctypes.CDLL(None).prctl(_SET_CHILD_SUBREAPER, 1, 0, 0, 0):
        raise OSError("cannot adopt orphaned processes")
    before, start = _children_cpu(), time.perf_counter()
    done = subprocess.run(command, env={**os.environ, **(env or {})}, cwd=folder, capture_output=True, text=True)
    wall = time.perf_counter() - start
    with contextlib.suppress(ChildProcessError):
        while True:
            os.wait()
    if done.returncode:
        raise RuntimeError(f"a benchmark's command failed:\n{done.stdout[-2000:]}{done.stderr[-2000:]}")
    return Usage(wall, _children_cpu() - before)


def measure_layerproof(*words: str | Path, cache: Path, folder: Path) -> Usage:
    """`cache` is the folder for expected values. The environments are the user's own."""
    with tempfile.NamedTemporaryFile() as account:
        env = {"ACCOUNT": account.name, "LAYERPROOF_EXPECTED": str(cache)}
        usage = measure([sys.executable, "-c", _ACCOUNTED, *words], env, folder)
        return Usage(usage.wall, usage.cpu, *json.loads(Path(account.name).read_text()))


@dataclass(frozen=True)
class Watched:
    wall: float
    cpu: float
    gigabytes: float  # resident in all processes together, at the peak
    status: int
    printed: str

    def __str__(self) -> str:
        return f"{self.wall:4.0f} s, {self.cpu:4.0f} s CPU, {self.gigabytes:4.1f} GB, exit {self.status}"


def watch(command: Sequence[str | Path], folder: Path) -> Watched:
    """Run a command that may fail, and look at its processes ten times a second."""
    start, peak = time.perf_counter(), 0
    ticks: dict[int, int] = {}
    with tempfile.TemporaryFile("w+") as printed:
        process = subprocess.Popen(command, cwd=folder, stdout=printed, stderr=subprocess.DEVNULL)
        while process.poll() is None:
            peak = max(peak, _resident(process.pid, ticks))
            time.sleep(0.1)
        printed.seek(0)
        cpu = sum(ticks.values()) / os.sysconf("SC_CLK_TCK")
        return Watched(time.perf_counter() - start, cpu, peak / 1e9, process.returncode, printed.read())


def _resident(pid: int, ticks: dict[int, int]) -> int:
    """Return the resident bytes of a process and its descendants, and note each one's CPU time in `ticks`."""
    total = 0
    with contextlib.suppress(OSError):
        fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
        ticks[pid], total = int(fields[11]) + int(fields[12]), int(fields[21]) * os.sysconf("SC_PAGE_SIZE")
        for children in Path(f"/proc/{pid}/task").glob("*/children"):
            total += sum(_resident(int(child), ticks) for child in children.read_text().split())
    return total


def _children_cpu() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime
