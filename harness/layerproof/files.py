"""Reading text as people save it, and writing files so that no reader sees half of one."""

import codecs
import contextlib
import errno
import os
import re
import secrets
import shutil
import time
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import BinaryIO

from layerproof import limits
from layerproof.errors import LayerproofError

_MARKS = {codecs.BOM_UTF8: "utf-8", codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
_CHUNK = 2**16
_ABANDONED = 3600  # seconds. A staged file that is younger may be that of another run


def shown(path: Path) -> str:
    """The path as a message should spell it: relative, if it lies below the working folder."""
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)


def read_text(path: Path, limit: int = limits.FILE_BYTES) -> str:
    """UTF-8, or UTF-16 with its byte-order mark."""
    data = _read_bytes(path, limit)
    mark, encoding = _marked(data)
    del data[: len(mark)]
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        text = data[: error.start].decode(encoding) + "\0"
    if "\0" in text:  # as UTF-16 without its mark has, and UTF-32
        line = text.count("\n", 0, text.index("\0")) + 1
        raise LayerproofError("this is not UTF-8 text", place=f"{shown(path)}:{line}", remedy="Save the file as UTF-8.")
    return text


def _read_bytes(path: Path, limit: int) -> bytearray:
    data = bytearray()
    try:
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size  # of a pipe it is 0
            while max(size, len(data)) <= limit and (chunk := file.read(_CHUNK)):
                data += chunk
    except (OSError, ValueError) as error:
        raise LayerproofError(f"cannot read the file: {_reason(error)}", place=shown(path)) from None
    if max(size, len(data)) > limit:
        found = f"{size:,}" if size > limit else "too many"
        raise LayerproofError(
            f"the file has {found} bytes, and the limit is {limit:,}", place=shown(path), remedy="Split it."
        )
    return data


def _marked(data: bytes | bytearray) -> tuple[bytes, str]:
    return next((pair for pair in _MARKS.items() if data.startswith(pair[0])), (b"", "utf-8"))


def make_folder(folder: Path) -> None:
    with _writing(folder):
        folder.mkdir(parents=True, exist_ok=True)


def write_atomically(texts: Mapping[Path, str]) -> None:
    with replacing() as staging:
        for path, text in texts.items():
            staging.write(path, [text])


def _encoded_like(path: Path, text: str) -> bytes:
    old = path.read_bytes()
    mark, encoding = _marked(old)
    if 2 * old.count("\r\n".encode(encoding)) > old.count("\n".encode(encoding)):
        text = text.replace("\n", "\r\n")
    return mark + text.encode(encoding, errors="replace")


class Staging:
    """New files, each beside its place and under a hidden name."""

    def __init__(self) -> None:
        self.files: dict[Path, Path] = {}

    @contextlib.contextmanager
    def open(self, path: Path) -> Iterator[BinaryIO]:
        make_folder(path.parent)
        with _writing(path):
            if path.exists() and not path.is_file():  # a device or a pipe must stay one, and a folder is refused
                with path.open("wb") as file:
                    yield file
                return
            real = Path(os.path.realpath(path))  # write through a link instead of replacing it
            if real.is_symlink():
                raise OSError(errno.ELOOP, os.strerror(errno.ELOOP))
            prefix = f".{real.name[:48]}."  # the name may already be as long as a name can be
            _remove_abandoned(real.parent, prefix)
            staged = real.with_name(f"{prefix}{secrets.token_hex(4)}.tmp")
            self.files[staged] = real
            try:
                with staged.open("wb") as file:
                    yield file
                    file.flush()
                    os.fsync(file.fileno())
            except BaseException:  # half a file must not take its place, even if the caller goes on
                staged.unlink(missing_ok=True)
                del self.files[staged]
                raise
            if real.is_file():
                shutil.copymode(real, staged)

    def write(self, path: Path, parts: Iterable[str]) -> None:
        with self.open(path) as file:
            file.writelines(part.encode(errors="replace") for part in parts)

    def write_as_saved(self, path: Path, text: str) -> None:
        """A file that exists keeps its encoding and its line ends."""
        with self.open(path) as file:
            file.write(_encoded_like(path, text) if path.is_file() else text.encode(errors="replace"))


@contextlib.contextmanager
def replacing() -> Iterator[Staging]:
    """No file takes its place until all are written, so that a full disk or a kill leaves the old ones whole."""
    staging = Staging()
    try:
        yield staging
        for staged, path in staging.files.items():
            with _writing(path):
                staged.replace(path)
    finally:
        for staged in staging.files:
            with contextlib.suppress(OSError):
                staged.unlink()


def _remove_abandoned(folder: Path, prefix: str) -> None:
    """A run that was killed outright could not clear up."""
    ours = re.compile(rf"{re.escape(prefix)}[0-9a-f]{{8}}\.tmp")
    with contextlib.suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if ours.fullmatch(entry.name) and time.time() - entry.stat().st_mtime > _ABANDONED:
                Path(entry.path).unlink()


@contextlib.contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise LayerproofError(
            f"cannot write here: {_reason(error)}",
            place=shown(path),
            remedy="Choose another place, or check its permissions and free space.",
        ) from None


def _reason(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
