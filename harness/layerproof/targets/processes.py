"""Child processes and temporary folders that never outlive the run, even if the harness is killed."""

import contextlib
import os
import re
import secrets
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, Self

from layerproof.errors import LayerproofError

_SCRATCH_PREFIX = "layerproof-scratch-"
_ABANDONED_AFTER = 3600  # seconds. A younger folder may be about to be locked
_guard_pipe: list[int] = []  # its two ends, once a guard has needed them
_guard_pipe_lock = threading.Lock()


def _close_guard_pipe() -> None:
    """Close the pipe in a forked child, which would otherwise keep its parent's guards waiting."""
    global _guard_pipe_lock
    _guard_pipe_lock = threading.Lock()
    while _guard_pipe:
        os.close(_guard_pipe.pop())


if sys.platform != "win32":
    import fcntl

    os.register_at_fork(after_in_child=_close_guard_pipe)


class Guard:
    """Runs a shell script when this process ends, unless dismissed first. It does nothing without a POSIX shell.

    The shell waits on a pipe whose other end only this process holds, and the system closes that end however the
    process dies. So a guard needs no help from the child that it watches, or from the thread that started it.
    """

    def __init__(self, script: str, subject: str) -> None:
        self._shell: subprocess.Popen[bytes] | None = None
        if sys.platform == "win32":
            return
        with _guard_pipe_lock:
            if not _guard_pipe:
                _guard_pipe.extend(os.pipe())
        with contextlib.suppress(FileNotFoundError):
            # Its own session keeps it out of a kill of the job's group, and its command line out of a kill by name.
            self._shell = subprocess.Popen(
                ["/bin/sh", "-c", f"read -r _; {script}"],
                cwd="/",
                env={"SUBJECT": subject, "PATH": os.pathsep.join([os.defpath, *os.get_exec_path()])},
                stdin=_guard_pipe[0],
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )

    def dismiss(self) -> None:
        if self._shell is not None:
            self._shell.kill()
            self._shell.wait()


def guard_descendants(variable: str, value: str) -> Guard:
    """Kill all processes that inherited this variable when this one ends, even outside their group. Linux only."""
    marked = 'grep -lszxF -- "$SUBJECT" /proc/[0-9]*/environ'
    return Guard(f'for file in $({marked}); do p=${{file%/*}}; kill -s KILL "${{p##*/}}"; done', f"{variable}={value}")


def guard_folder(folder: Path) -> Guard:
    """Delete a folder when this process ends. A second pass catches what a dying worker still wrote."""
    return Guard('rm -rf -- "$SUBJECT"; sleep 1; rm -rf -- "$SUBJECT"', str(folder.absolute()))


class Cancelled(Exception):
    """The run was cancelled, so this thread should end without a result."""


class Supervisor:
    """Starts each child of a run in its own process group. Leaving the `with` block kills them all, in any thread."""

    def __init__(self) -> None:
        self._children: dict[subprocess.Popen[bytes], Guard | None] = {}
        self._lock = threading.Lock()
        self._closed = False
        self.revisions: dict[Path, Path] = {}  # by environment folder: the revision that this run uses
        self.resources = contextlib.ExitStack()  # released after the children have ended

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
        """Start a child. `options` are those of `subprocess.Popen`."""
        with self._lock:
            self.require_open()
            child = subprocess.Popen(command, start_new_session=True, **options)
            self._children[child] = None  # so that `close` kills it even if no guard can be started
            self._children[child] = Guard('kill -s KILL -- "-$SUBJECT"', str(child.pid))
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
        pass_fds: Sequence[int] = (),
    ) -> tuple[int, str]:
        """Run a command in `folder`, and return its exit status and its merged stdout and stderr.

        `env` is added to this process's variables; a value of None unsets one. The child inherits `pass_fds`.
        """
        try:
            child = self.start(
                command,
                cwd=folder,
                env={key: value for key, value in {**os.environ, **(env or {})}.items() if value is not None},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                pass_fds=() if sys.platform == "win32" else pass_fds,
            )
        except OSError as error:
            return 127, f"cannot run {command[0]}: {error.strerror}"
        try:
            output, _ = child.communicate()
        finally:
            self.end(child)
        self.require_open()
        return child.returncode, output.decode(errors="replace")


@contextlib.contextmanager
def scratch_folder() -> Iterator[Path]:
    """Make a private temporary folder, which is deleted even if this process is killed."""
    prefix = f"{_SCRATCH_PREFIX}{secrets.token_hex(4)}-"
    try:
        _remove_abandoned_scratch(Path(tempfile.gettempdir()))
        temporary = tempfile.TemporaryDirectory(prefix=prefix, ignore_cleanup_errors=True)
    except OSError as error:
        remedy = "Set TMPDIR to a writable folder with free space."
        raise LayerproofError(f"cannot make a temporary folder: {error.strerror}", remedy=remedy) from None
    folder = Path(temporary.name)
    with contextlib.ExitStack() as stack:
        stack.callback(guard_folder(folder).dismiss)
        stack.enter_context(temporary)
        stack.enter_context(lock_folder(folder))
        yield folder


@contextlib.contextmanager
def lock_folder(folder: Path, *, exclusive: bool = False) -> Iterator[bool]:
    """Lock a folder, which may be read-only, and yield whether that worked.

    A shared lock marks it as in use, for `remove_if_unused` in any process. An exclusive lock does not wait.
    """
    with contextlib.ExitStack() as stack:
        locked = False
        if sys.platform != "win32":
            with contextlib.suppress(OSError):
                descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
                stack.callback(os.close, descriptor)
                fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB if exclusive else fcntl.LOCK_SH)
                locked = True
        yield locked


def remove_if_unused(folder: Path, marker: str | None = None) -> None:
    """Delete a folder that no run has locked, its `marker` file first. Do nothing where folders cannot be locked."""
    with contextlib.suppress(OSError), lock_folder(folder, exclusive=True) as locked:
        if locked:
            if marker:
                (folder / marker).unlink(missing_ok=True)
            shutil.rmtree(folder)


@cache
def _remove_abandoned_scratch(parent: Path) -> None:
    """Delete what was left when the guards died too: in a power cut, or when all processes of a job were killed."""
    for folder in parent.glob(f"{_SCRATCH_PREFIX}*"):
        with contextlib.suppress(OSError):
            is_old = time.time() - folder.lstat().st_mtime > _ABANDONED_AFTER
            if is_old and re.fullmatch(rf"{_SCRATCH_PREFIX}[0-9a-f]{{8}}-\w{{8}}", folder.name):
                remove_if_unused(folder)
