"""Reading text as people save it, and writing it so that no reader sees half a file."""

import codecs
import os
import secrets
import shutil
from collections.abc import Mapping
from pathlib import Path

from layerproof import limits
from layerproof.errors import LayerproofError


def shown(path: Path) -> str:
    """The path as a message should spell it: relative, if it lies below the working folder."""
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)


def read_text(path: Path, limit: int = limits.FILE_BYTES) -> str:
    """UTF-8, or UTF-16 with its byte-order mark."""
    try:
        size = path.stat().st_size
        if size > limit:
            raise LayerproofError(f"the file has {size:,} bytes, and the limit is {limit:,}", place=shown(path))
        data = path.read_bytes()
    except OSError as error:
        raise LayerproofError(f"cannot read the file: {error.strerror}", place=shown(path)) from None
    encoding = "utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise LayerproofError(
            "this is not UTF-8 text", place=f"{shown(path)}:{line}", remedy="Save the file as UTF-8."
        ) from None


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise _cannot_write(folder, error) from None


def write_atomically(texts: Mapping[Path, str]) -> None:
    """Write every text beside its place first, so that a full disk or Ctrl-C leaves the old files whole."""
    staged: dict[Path, Path] = {}
    path = Path()
    try:
        for path, text in texts.items():
            make_folder(path.parent)
            real = path.resolve()  # write through a link instead of replacing it
            staged[real] = real.with_name(f".{real.name}.{secrets.token_hex(4)}.tmp")
            with staged[real].open("w", encoding="utf-8", errors="replace", newline="\n") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            if real.is_file():
                shutil.copymode(real, staged[real])
        for path, temporary in staged.items():
            temporary.replace(path)
    except OSError as error:
        raise _cannot_write(path, error) from None
    finally:
        for temporary in staged.values():
            temporary.unlink(missing_ok=True)


def _cannot_write(path: Path, error: OSError) -> LayerproofError:
    return LayerproofError(
        f"cannot write here: {error.strerror}",
        place=shown(path),
        remedy="Choose another place, or check its permissions and free space.",
    )
