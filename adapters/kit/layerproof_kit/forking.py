"""Fresh processes without importing the framework again, which takes seconds each time."""

from __future__ import annotations

import gc
import os
import signal
import sys
from pathlib import Path
from typing import NoReturn

_RESTART = 75  # the exit status with which a child asks for its successor


def can_fork() -> bool:
    """A fork copies one thread only, so it is safe only where the import has started no other."""
    return sys.platform == "linux" and len(list(Path("/proc/self/task").iterdir())) == 1


def serve_in_children() -> None:
    """Returns in a child, and in a new one after each `restart`. The parent stays as it is now, and ends as they do."""
    gc.freeze()  # or each child's collector would walk, and so copy, all that the import has made
    while True:
        sys.stdout.flush()
        sys.stderr.flush()
        child = os.fork()
        if child == 0:
            return
        status = os.waitpid(child, 0)[1]
        if os.WIFSIGNALED(status):
            if os.WTERMSIG(status) != signal.SIGKILL:
                signal.signal(os.WTERMSIG(status), signal.SIG_DFL)
            os.kill(os.getpid(), os.WTERMSIG(status))
        if os.WEXITSTATUS(status) != _RESTART:
            os._exit(os.WEXITSTATUS(status))


def restart() -> NoReturn:
    os._exit(_RESTART)
