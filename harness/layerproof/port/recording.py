"""A recording: in a scratch folder while it is made, and as a file. docs/porting.md describes the format."""

import hashlib
import json
import zipfile
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from pydantic import ValidationError

from layerproof import limits
from layerproof.errors import LayerproofError
from layerproof.files import replacing, shown
from layerproof.port.noise import Values, summary
from layerproof.port.records import FORMAT, TENSOR_BYTES, Index, Stored

INDEX_BYTES = limits.RECORDING_INDEX_BYTES
RECORDING_BYTES = limits.RECORDING_BYTES
_INDEX = "recording.json"
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    OSError,
    ValueError,
    NotImplementedError,
    RuntimeError,
    OverflowError,
)


@dataclass(frozen=True)
class Recording:
    index: Index
    load: Callable[[int], Values]


class Shelf:
    """Tensors on disk, each stored once: one layer's output is mostly the next one's input."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir()
        self._folder = folder
        self._known: dict[object, int] = {}
        self.stored: list[Stored] = []

    def add(self, values: Values) -> int:
        if values.nbytes > TENSOR_BYTES:
            raise LayerproofError(
                f"a tensor has {values.nbytes:,} bytes, and the limit is {TENSOR_BYTES:,}",
                remedy="Use a smaller batch.",
            )
        values = np.asarray(values, values.dtype.newbyteorder("<"), order="C")
        key = values.shape, values.dtype.name, hashlib.sha1(values.ravel().view(np.uint8).data).digest()
        if key not in self._known:
            self._known[key] = len(self.stored)
            values.tofile(self._folder / str(len(self.stored)))
            signature, typical = summary(values)
            self.stored.append(Stored(shape=values.shape, dtype=key[1], signature=signature, typical=typical))
        return self._known[key]

    def load(self, number: int) -> Values:
        return _array((self._folder / str(number)).read_bytes(), self.stored[number])


def _array(data: bytes, stored: Stored) -> Values:
    return np.frombuffer(data, np.dtype(stored.dtype).newbyteorder("<")).reshape(stored.shape)


def write_recording(recording: Recording, path: Path) -> None:
    text = recording.index.model_dump_json(exclude_defaults=True).encode()
    if len(text) > INDEX_BYTES or sum(stored.bytes for stored in recording.index.tensors) > RECORDING_BYTES:
        raise LayerproofError("the recording would be beyond the limits of its format", remedy="Use a smaller input.")
    with replacing() as staging, staging.open(path) as file, zipfile.ZipFile(file, "w") as archive:
        archive.writestr(zipfile.ZipInfo(_INDEX), text)  # undated, so that the same model gives the same file
        for number in range(len(recording.index.tensors)):
            archive.writestr(zipfile.ZipInfo(f"tensors/{number}"), recording.load(number).tobytes())


def open_archive(path: Path) -> zipfile.ZipFile:
    try:
        with path.open("rb") as file:
            begins_well = file.read(2) == b"PK"
    except OSError as error:
        raise LayerproofError(f"cannot read the file: {error.strerror}", place=shown(path)) from None
    if not begins_well:
        raise _foreign(path)
    try:
        return zipfile.ZipFile(path)
    except _DAMAGE:
        raise _damaged(path, "its end is missing or unreadable") from None


def read_recording(archive: zipfile.ZipFile, path: Path) -> Recording:
    """Checks the whole file, so that damage is found before any framework starts."""
    members = {member.filename: member for member in archive.infolist()}
    if _INDEX not in members:
        raise _foreign(path)
    if any(member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in members.values()):
        raise _damaged(path, "it is compressed by an unknown method")

    def content(name: str, size: int) -> bytes:
        try:
            with archive.open(members[name]) as member:
                data = member.read(size + 1)
        except _DAMAGE as error:
            raise _damaged(path, f"{name} cannot be read: {error}") from None
        if len(data) != size:
            raise _damaged(path, f"{name} has the wrong size")
        return data

    if members[_INDEX].file_size > INDEX_BYTES:
        raise _damaged(path, f"its index is larger than the limit of {INDEX_BYTES:,} bytes")
    index = _parse(content(_INDEX, members[_INDEX].file_size), path)
    if sum(stored.bytes for stored in index.tensors) > RECORDING_BYTES:
        raise _damaged(path, f"its tensors are larger than the limit of {RECORDING_BYTES:,} bytes")

    def load(number: int) -> Values:
        name, stored = f"tensors/{number}", index.tensors[number]
        if name not in members or members[name].file_size != stored.bytes:
            raise _damaged(path, f"{name} is missing or has the wrong size")
        return _array(content(name, stored.bytes), stored)

    for number in range(len(index.tensors)):
        load(number)
    return Recording(index, load)


def _parse(text: bytes, path: Path) -> Index:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        raise _damaged(path, "its index is not JSON, or is nested too deeply") from None
    found = data.get("format") if isinstance(data, dict) else None
    if isinstance(found, int) and found > FORMAT:
        problem = f"this recording has format {found}, and this layerproof reads up to format {FORMAT}"
        raise LayerproofError(problem, place=shown(path), remedy="Upgrade layerproof.")
    try:
        return Index.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"][:6])) or "its index"
        raise _damaged(path, f"{where}: {first['msg'].removeprefix('Value error, ')}"[:300]) from None


def _foreign(path: Path) -> LayerproofError:
    remedy = "Name a file that `layerproof record` wrote, or write TARGET=FILE.py:FUNCTION."
    return LayerproofError("this is not a recording", place=shown(path), remedy=remedy)


def _damaged(path: Path, how: str) -> LayerproofError:
    remedy = "Copy it again, or make a new one with `layerproof record`."
    return LayerproofError(f"the recording is damaged: {how}", place=shown(path), remedy=remedy)
