"""Folders that last only as long as some run uses them."""

import contextlib
import os
import re
import secrets
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from layerproof.errors import LayerproofError
from layerproof.targets.guards import guard_folder

if sys.platform != "win32":
    import fcntl

_PREFIX = "layerproof-scratch-"
_ABANDONED = 3600  # seconds. A younger folder may be one that is about to be held


@contextlib.contextmanager
def scratch_folder() -> Iterator[Path]:
    """A private temporary folder, which is deleted even if this process is killed."""
    try:
        _remove_abandoned(Path(tempfile.gettempdir()))
        made = tempfile.TemporaryDirectory(prefix=f"{_PREFIX}{secrets.token_hex(4)}-", ignore_cleanup_errors=True)
    except OSError as error:
        remedy = "Set TMPDIR to a writable folder with free space."
        raise LayerproofError(f"cannot make a temporary folder: {error.strerror}", remedy=remedy) from None
    folder = Path(made.name)
    with contextlib.ExitStack() as stack:
        stack.callback(guard_folder(folder).dismiss)
        stack.enter_context(made)
        stack.enter_context(holding(folder))
        yield folder


@contextlib.contextmanager
def holding(folder: Path) -> Iterator[None]:
    """Keep `remove_unless_held` away from a folder, in any process. The folder may be read-only."""
    with _lock(folder, exclusive=False):
        yield


def remove_unless_held(folder: Path, first: str | None = None) -> None:
    """`first` names a file that marks the folder as whole. Where folders cannot be locked, nothing is removed."""
    with contextlib.suppress(OSError), _lock(folder, exclusive=True) as locked:
        if locked:
            if first:
                (folder / first).unlink(missing_ok=True)
            shutil.rmtree(folder)


@contextlib.contextmanager
def _lock(folder: Path, *, exclusive: bool) -> Iterator[bool]:
    with contextlib.ExitStack() as stack:
        locked = False
        if sys.platform != "win32":
            with contextlib.suppress(OSError):
                descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
                stack.callback(os.close, descriptor)
                fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB if exclusive else fcntl.LOCK_SH)
                locked = True
        yield locked


@cache
def _remove_abandoned(parent: Path) -> None:
    """A power cut, or a kill of every process of a job, also takes the guards."""
    for folder in parent.glob(f"{_PREFIX}*"):
        with contextlib.suppress(OSError):
            is_old = time.time() - folder.lstat().st_mtime > _ABANDONED
            if is_old and re.fullmatch(rf"{_PREFIX}[0-9a-f]{{8}}-\w{{8}}", folder.name):
                remove_unless_held(folder)
