"""Running a command and accounting for every process that it starts. It needs Linux."""

import contextlib
import ctypes
import json
import os
import re
import resource
import subprocess
import sys
import tempfile
import threading
import time
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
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


def measure(
    command: Sequence[str | Path], env: Mapping[str, str] | None = None, folder: Path | None = None, shown: bool = False
) -> Usage:
    """A worker's fork that is killed with it is never waited for, so `time` misses it. This process adopts such.

    If the command's output is `shown`, it may also exit 1, as the gate does on a change.
    """
    if ctypes.CDLL(None).prctl(_SET_CHILD_SUBREAPER, 1, 0, 0, 0):
        raise OSError("cannot adopt orphaned processes")
    before, start = _children_cpu(), time.perf_counter()
    done = subprocess.run(command, env={**os.environ, **(env or {})}, cwd=folder, capture_output=not shown, text=True)
    wall = time.perf_counter() - start
    with contextlib.suppress(ChildProcessError):
        while True:
            os.wait()
    if done.returncode not in (0, int(shown)):
        printed = "" if shown else done.stdout[-2000:] + done.stderr[-2000:]
        raise RuntimeError(f"a benchmark's command failed:\n{printed}")
    return Usage(wall, _children_cpu() - before)


def measure_layerproof(*words: str | Path, cache: Path, folder: Path, shown: bool = False) -> Usage:
    """`cache` is the folder for expected values. The environments are the user's own."""
    with tempfile.NamedTemporaryFile() as account:
        env = {"ACCOUNT": account.name, "LAYERPROOF_EXPECTED": str(cache)}
        usage = measure([sys.executable, "-c", _ACCOUNTED, *words], env, folder, shown)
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
        fields = _status(pid)
        ticks[pid], total = int(fields[11]) + int(fields[12]), int(fields[21]) * os.sysconf("SC_PAGE_SIZE")
        total += sum(_resident(child, ticks) for child in _children(pid))
    return total


@contextlib.contextmanager
def workers_cpu() -> Iterator[dict[str, float]]:
    """Sample the workers below this process. Afterwards, the mapping has their CPU seconds by environment."""
    seconds: defaultdict[str, float] = defaultdict(float)
    latest: dict[tuple[str, int], int] = {}  # the ticks of each worker, with its forks
    ended = threading.Event()

    def look(pid: int) -> None:
        with contextlib.suppress(OSError):
            described = "".join(Path(f"/proc/{pid}/{name}").read_text("latin-1") for name in ("cmdline", "environ"))
            if found := re.search(r"/environments/([^/@]+)@", described):
                latest[found[1], pid] = max(latest.get((found[1], pid), 0), _ticks_with_children(pid))
            else:
                for child in _children(pid):
                    look(child)

    def sample() -> None:
        while not ended.wait(0.25):
            look(os.getpid())

    with ThreadPoolExecutor(1) as thread, contextlib.ExitStack() as stack:
        stack.callback(ended.set)
        thread.submit(sample)
        yield seconds
    for (name, _), ticks in latest.items():
        seconds[name] += ticks / os.sysconf("SC_CLK_TCK")


def _ticks_with_children(pid: int) -> int:
    return sum(map(int, _status(pid)[11:15])) + sum(map(_ticks_with_children, _children(pid)))


def _status(pid: int) -> list[str]:
    return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()


def _children(pid: int) -> list[int]:
    return [int(child) for path in Path(f"/proc/{pid}/task").glob("*/children") for child in path.read_text().split()]


def _children_cpu() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime
