"""Child processes, kept in groups of their own so that none outlives the run, however that ends."""

import contextlib
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Self

from layerproof.targets.guards import Guard, guard_group


class Cancelled(Exception):
    """The run is being given up, so this thread should end without a result."""


class Supervisor:
    """Starts every child of a run. Leaving its `with` block ends them all, from whichever thread they came."""

    def __init__(self) -> None:
        self._children: dict[subprocess.Popen[bytes], Guard | None] = {}
        self._lock = threading.Lock()
        self._closed = False
        self.environments: dict[Path, Path] = {}  # the revision of each that this run uses
        self.resources = contextlib.ExitStack()  # released once the children have ended

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        with self._lock:
            self._closed = True
            children = list(self._children)
        for child in children:
            self.end(child)
        self.resources.close()

    def require_open(self) -> None:
        if self._closed:
            raise Cancelled

    def start(self, command: Sequence[str], **options: Any) -> subprocess.Popen[bytes]:
        with self._lock:
            self.require_open()
            child = subprocess.Popen(command, start_new_session=True, **options)
            self._children[child] = None  # `close` ends it even if no guard can be started
            self._children[child] = guard_group(child.pid)
        return child

    def end(self, child: subprocess.Popen[bytes]) -> None:
        """Kill the child and whatever it started."""
        with self._lock:
            if child in self._children:
                with contextlib.suppress(ProcessLookupError, PermissionError):
                    if sys.platform == "win32":
                        child.kill()
                    else:
                        os.killpg(child.pid, signal.SIGKILL)
                if guard := self._children.pop(child):
                    guard.dismiss()
        child.wait()

    def run(
        self,
        command: Sequence[str],
        folder: Path,
        env: Mapping[str, str | None] | None = None,
        inherited: Sequence[int] = (),
    ) -> tuple[int, str]:
        """The exit status and all output of a command that is run to its end.

        It keeps the `inherited` files open. A variable that is None in `env` is unset.
        """
        try:
            child = self.start(
                command,
                cwd=folder,
                env={key: value for key, value in {**os.environ, **(env or {})}.items() if value is not None},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                pass_fds=() if sys.platform == "win32" else inherited,
            )
        except OSError as error:
            return 127, f"cannot run {command[0]}: {error.strerror}"
        try:
            output, _ = child.communicate()
        finally:
            self.end(child)
        self.require_open()
        return child.returncode, output.decode(errors="replace")
