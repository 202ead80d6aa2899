"""Child processes and temporary folders that never outlive the run, even if the harness is killed."""

import contextlib
import os
import re
import secrets
import shutil
import signal
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from subprocess import DEVNULL, PIPE, STDOUT, Popen
from typing import Any, Self

from layerproof.errors import LayerproofError

Dismiss = Callable[[], object]

_SCRATCH_PREFIX = "layerproof-scratch-"
_ABANDONED_AFTER = 3600  # seconds. A younger folder may be about to be locked
_guard_pipe = list(os.pipe())


def _renew_guard_pipe() -> None:
    """Give a forked child its own pipe. It would otherwise keep its parent's guards waiting."""
    for end in _guard_pipe:
        os.close(end)
    _guard_pipe[:] = os.pipe()


if sys.platform != "win32":
    import fcntl

    os.register_at_fork(after_in_child=_renew_guard_pipe)


def _guard(script: str, subject: str) -> Dismiss:
    """Run a shell script when this process ends, unless the returned function is called first. It needs a POSIX shell.

    The shell waits on a pipe whose other end only this process holds, and the system closes that end however the
    process dies. So a guard needs no help from the child that it watches, or from the thread that started it.
    """
    if sys.platform == "win32" or not Path("/bin/sh").exists():
        return lambda: None
    # Its own session keeps it out of a kill of the job's group, and its command line out of a kill by name.
    command = ["/bin/sh", "-c", f"read -r _; {script}"]
    env = {"SUBJECT": subject, "PATH": os.pathsep.join([os.defpath, *os.get_exec_path()])}
    shell = Popen(
        command, cwd="/", env=env, stdin=_guard_pipe[0], stdout=DEVNULL, stderr=DEVNULL, start_new_session=True
    )

    def dismiss() -> None:
        shell.kill()
        shell.wait()

    return dismiss


def guard_descendants(variable: str, value: str) -> Dismiss:
    """Kill all processes that inherited this variable when this one ends, even outside their group. Linux only."""
    marked = 'grep -lszxF -- "$SUBJECT" /proc/[0-9]*/environ'
    return _guard(f'for f in $({marked}); do p=${{f%/*}}; kill -s KILL "${{p##*/}}"; done', f"{variable}={value}")


def guard_folder(folder: Path) -> Dismiss:
    """Delete a folder when this process ends. A second pass catches what a dying worker still wrote."""
    return _guard('rm -rf -- "$SUBJECT"; sleep 1; rm -rf -- "$SUBJECT"', str(folder.absolute()))


class Cancelled(Exception):
    """The run was cancelled, so this thread should end without a result."""


class Supervisor:
    """Starts each child of a run in its own process group. Leaving the `with` block kills them all, in any thread."""

    def __init__(self) -> None:
        self._children: dict[Popen[bytes], Dismiss] = {}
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

    def start(self, command: Sequence[str], **options: Any) -> Popen[bytes]:
        """Start a child. `options` are those of `subprocess.Popen`."""
        with self._lock:
            self.require_open()
            child = Popen(command, start_new_session=True, **options)
            self._children[child] = lambda: None  # so that `close` kills it even if no guard can be started
            self._children[child] = _guard('kill -s KILL -- "-$SUBJECT"', str(child.pid))
        return child

    def end(self, child: Popen[bytes]) -> None:
        """Kill the child and whatever it started."""
        with self._lock:
            if child in self._children:
                with contextlib.suppress(ProcessLookupError, PermissionError):
                    if sys.platform == "win32":
                        child.kill()
                    else:
                        os.killpg(child.pid, signal.SIGKILL)
                self._children.pop(child)()
        child.wait()

    def run(
        self, command: Sequence[str], folder: Path, env: Mapping[str, str | None] | None = None, fds: Sequence[int] = ()
    ) -> tuple[int, str]:
        """Run a command in `folder`, and return its exit status and its merged stdout and stderr.

        `env` is added to this process's variables; a value of None unsets one. The child inherits `fds`.
        """
        env = {key: value for key, value in {**os.environ, **(env or {})}.items() if value is not None}
        fds = () if sys.platform == "win32" else fds
        try:
            child = self.start(command, cwd=folder, env=env, stdin=DEVNULL, stdout=PIPE, stderr=STDOUT, pass_fds=fds)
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
        stack.callback(guard_folder(folder))
        with temporary, lock_folder(folder):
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
