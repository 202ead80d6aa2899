"""Cleaning up after a harness that is killed outright, and so cannot do it itself.

A guard is a shell that waits on a pipe. Only this process holds the other end, which the system closes however the
process ends. So a guard needs nothing of the child that it watches, and does not depend on the thread that started it.
"""

import contextlib
import os
import subprocess
import sys
import threading
from pathlib import Path

_SHELL = "/bin/sh"
_lifeline: list[int] = []  # the pipe's two ends, once a guard has needed them
_lock = threading.Lock()


class Guard:
    """Runs `script` when this process ends, unless it is dismissed first. Without a POSIX shell it does nothing."""

    def __init__(self, script: str, subject: str) -> None:
        self._shell: subprocess.Popen[bytes] | None = None
        if sys.platform == "win32":
            return
        with _lock:
            if not _lifeline:
                _lifeline.extend(os.pipe())
        with contextlib.suppress(FileNotFoundError):
            # Its own session keeps it out of a kill of the job's group, and its command line out of a kill by name.
            self._shell = subprocess.Popen(
                [_SHELL, "-c", f"read -r _; {script}"],
                cwd="/",
                env={"SUBJECT": subject, "PATH": os.pathsep.join([os.defpath, *os.get_exec_path()])},
                stdin=_lifeline[0],
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )

    def dismiss(self) -> None:
        if self._shell is not None:
            self._shell.kill()
            self._shell.wait()


def guard_group(leader: int) -> Guard:
    """Kill a process group when this process ends."""
    return Guard('kill -s KILL -- "-$SUBJECT"', str(leader))


def guard_descendants(variable: str, value: str) -> Guard:
    """Kill the processes that have this variable, which a child passes on even if it leaves its group. Linux only."""
    marked = 'grep -lszxF -- "$SUBJECT" /proc/[0-9]*/environ'
    return Guard(f'for file in $({marked}); do p=${{file%/*}}; kill -s KILL "${{p##*/}}"; done', f"{variable}={value}")


def guard_folder(folder: Path) -> Guard:
    """Delete a folder when this process ends. The second time catches what a dying worker still wrote."""
    return Guard('rm -rf -- "$SUBJECT"; sleep 1; rm -rf -- "$SUBJECT"', str(folder.absolute()))


def _leave_lifeline() -> None:
    """A fork that kept the pipe open would keep its parent's guards waiting."""
    global _lock
    _lock = threading.Lock()
    while _lifeline:
        os.close(_lifeline.pop())


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_leave_lifeline)
