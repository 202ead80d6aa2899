"""Reading text, and writing files atomically."""

import contextlib
import errno
import glob
import json
import os
import secrets
import shutil
import time
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import BinaryIO

from layerproof import limits
from layerproof.errors import LayerproofError

_ABANDONED_AFTER_SECONDS = 3600  # a younger temporary file may belong to another run


def shown(path: Path) -> str:
    """Return `path` as messages show it: relative, if it lies below the working folder."""
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)


def read_text(path: Path, limit: int = limits.FILE_BYTES) -> str:
    """Read the file at `path`, of at most `limit` bytes, in UTF-8, UTF-16 or UTF-32. Every line end becomes LF."""
    try:
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size
            data = b"" if size > limit else file.read(-1 if size else limit + 1)  # a pipe may never end
    except (OSError, ValueError) as error:
        raise LayerproofError(f"cannot read the file: {_reason(error)}", place=shown(path)) from None
    if max(size, len(data)) > limit:
        problem = f"the file has {f'{size:,}' if size else 'too many'} bytes, and the limit is {limit:,}"
        raise LayerproofError(problem, place=shown(path), remedy="Split it.")
    try:
        text = data.decode(json.detect_encoding(data))  # YAML 1.2 allows the same encodings as JSON
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        remedy = "Save the file as UTF-8. It may be in a legacy encoding, such as Windows-1252."
        raise LayerproofError("this is not UTF-8 text", place=f"{shown(path)}:{line}", remedy=remedy) from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def make_folder(folder: Path) -> None:
    """Create `folder` and its parents, unless they exist."""
    with _writing(folder):
        folder.mkdir(parents=True, exist_ok=True)


def write_atomically(texts: Mapping[Path, str]) -> None:
    """Write each of `texts` to its path. No file is replaced until all are written."""
    with replacing() as staging:
        for path, text in texts.items():
            staging.write(path, [text])


class Staging:
    """New files that wait under temporary names, each beside its destination."""

    def __init__(self) -> None:
        self.temporary: dict[Path, Path] = {}  # by destination

    @contextlib.contextmanager
    def open(self, path: Path) -> Iterator[BinaryIO]:
        """Open the temporary file that will replace `path`. What was staged for it before is dropped."""
        make_folder(path.parent)
        with _writing(path):
            if path.exists() and not path.is_file():  # a device or a pipe must stay one, and a folder is refused
                with path.open("wb") as file:
                    yield file
                return
            real = Path(os.path.realpath(path))  # write through a link instead of replacing it
            if real.is_symlink():
                raise OSError(errno.ELOOP, os.strerror(errno.ELOOP))
            prefix = f".{real.name[:48]}."  # the full name may already have the maximum length
            _remove_abandoned(real.parent, prefix)
            staged = self.temporary.setdefault(real, real.with_name(f"{prefix}{secrets.token_hex(4)}.tmp"))
            try:
                with staged.open("wb") as file:
                    yield file
                    file.flush()
                    os.fsync(file.fileno())
            except BaseException:  # a partial file must replace nothing, even if the caller goes on
                self.temporary.pop(real).unlink(missing_ok=True)
                raise
            if real.is_file():
                shutil.copymode(real, staged)

    def write(self, path: Path, parts: Iterable[str]) -> None:
        """Stage the concatenated `parts` as the new contents of `path`."""
        with self.open(path) as file:
            file.writelines(part.encode(errors="replace") for part in parts)

    def write_as_saved(self, path: Path, text: str) -> None:
        """Stage `text` for `path`, with the encoding and the CRLF line ends of the file that is there."""
        with self.open(path) as file:
            old = path.read_bytes() if path.is_file() else b""
            encoding = json.detect_encoding(old)
            old_text = old.decode(encoding, errors="replace")
            if 2 * old_text.count("\r\n") > old_text.count("\n"):
                text = text.replace("\n", "\r\n")
            file.write(text.encode(encoding, errors="replace"))


@contextlib.contextmanager
def replacing() -> Iterator[Staging]:
    """Stage files, and rename them all at the end, so that a full disk or a kill leaves the old ones whole."""
    staging = Staging()
    try:
        yield staging
        for path, staged in staging.temporary.items():
            with _writing(path):
                staged.replace(path)
    finally:
        for staged in staging.temporary.values():
            with contextlib.suppress(OSError):
                staged.unlink()


def _remove_abandoned(folder: Path, prefix: str) -> None:
    """Delete the temporary files that a killed run left behind."""
    with contextlib.suppress(OSError):
        for path in folder.glob(f"{glob.escape(prefix)}{'[0-9a-f]' * 8}.tmp"):
            if time.time() - path.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                path.unlink()


@contextlib.contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        remedy = "Choose another place, or check its permissions and free space."
        raise LayerproofError(f"cannot write here: {_reason(error)}", place=shown(path), remedy=remedy) from None


def _reason(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
