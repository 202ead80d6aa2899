"""Progress on standard error: live bars on a terminal, and a few plain lines in a log."""

import contextlib
import sys
import threading
from collections.abc import Iterator

from rich import progress as bars
from rich.console import Console

from layerproof.report.phrases import printable
from layerproof.runner.progress import Progress


class _Lines(Progress):
    def __init__(self) -> None:
        self._last: dict[str, str] = {}
        self._done: dict[str, int] = {}

    def status(self, target: str, text: str) -> None:
        if text not in ("waiting", "starting", self._last.get(target)):
            self._last[target] = text
            self.announce(f"{target}: {text}")

    def advance(self, target: str, done: int, total: int) -> None:
        before, self._done[target] = self._done.get(target, 0), done
        if done // 500 > before // 500:
            self.announce(f"{target}: {done} of {total}")

    def finish(self, target: str, text: str) -> None:
        self.announce(f"{target}: {text}")

    def announce(self, text: str) -> None:
        sys.stderr.write(f"{printable(text)}\n")


class _Bars(Progress):
    def __init__(self, shown: bars.Progress) -> None:
        self._shown = shown
        self._tasks: dict[str, bars.TaskID] = {}
        self._lock = threading.Lock()

    def _task(self, target: str) -> bars.TaskID:
        with self._lock:
            if target not in self._tasks:
                self._tasks[target] = self._shown.add_task(target, total=None, status="")
            return self._tasks[target]

    def status(self, target: str, text: str) -> None:
        self._shown.update(self._task(target), status=printable(text))

    def advance(self, target: str, done: int, total: int) -> None:
        self._shown.update(self._task(target), completed=done, total=total, status=f"{done} of {total}")

    def finish(self, target: str, text: str) -> None:
        self._shown.update(self._task(target), completed=1, total=1, status=printable(text))

    def announce(self, text: str) -> None:
        self._shown.console.print(printable(text), markup=False, style="yellow")


@contextlib.contextmanager
def display() -> Iterator[Progress]:
    if not sys.stderr.isatty():
        yield _Lines()
        return
    columns = (
        bars.TextColumn("{task.description}", markup=False),
        bars.BarColumn(24),
        bars.TimeElapsedColumn(),
        bars.TextColumn("{task.fields[status]}", markup=False),
    )
    with bars.Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as shown:
        yield _Bars(shown)
