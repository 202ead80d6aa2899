"""The inputs of a comparison, as arrays or as `.npy` and `.npz` files."""

import math
import os
import zipfile
import zlib
from collections.abc import Iterable
from pathlib import Path
from tokenize import TokenError
from typing import IO

import numpy as np

from layerproof.errors import LayerproofError
from layerproof.files import shown
from layerproof.limits import RECORDED_TENSOR_BYTES
from layerproof.port.recording import STORED_DTYPES
from layerproof.port.tolerance import Values

Input = str | os.PathLike[str] | Values
_SAVE = "Save an array of numbers with numpy.save."


def load_inputs(given: Input | Iterable[Input]) -> list[Values]:
    """Read and check the inputs. Nothing is unpickled."""
    arrays = []
    for item in [given] if isinstance(given, str | os.PathLike | np.ndarray) else given:
        if isinstance(item, str | os.PathLike):
            arrays += [_checked(array, shown(Path(item))) for array in _read(Path(item))]
        else:
            arrays.append(_checked(np.asarray(item), None))
    return arrays


def _read(path: Path) -> list[Values]:
    try:
        with path.open("rb") as file:
            if file.read(2) != b"PK":
                return [_read_npy(file)]
            with zipfile.ZipFile(file) as archive:
                return [_read_npy(archive.open(member)) for member in archive.infolist()]
    except OSError as error:
        raise LayerproofError(f"cannot read the file: {error.strerror or error}", place=shown(path)) from None
    except (ValueError, EOFError, SyntaxError, TokenError, RuntimeError, zipfile.BadZipFile, zlib.error) as error:
        raise LayerproofError(f"cannot read an array from it: {error}", place=shown(path), remedy=_SAVE) from None


def _read_npy(file: IO[bytes]) -> Values:
    file.seek(0)
    if file.read(6) != b"\x93NUMPY":
        raise ValueError("it is not a .npy file")
    version_1 = file.read(2)[:1] == b"\1"
    read_header = np.lib.format.read_array_header_1_0 if version_1 else np.lib.format.read_array_header_2_0
    shape, _, dtype = read_header(file)
    if dtype.hasobject:
        raise ValueError("it holds Python objects, which only pickle could load")
    if math.prod(shape) * dtype.itemsize > RECORDED_TENSOR_BYTES:
        raise ValueError(f"it is larger than the limit of {RECORDED_TENSOR_BYTES:,} bytes")
    file.seek(0)
    return np.lib.format.read_array(file, allow_pickle=False)


def _checked(array: Values, place: str | None) -> Values:
    if array.dtype.name not in STORED_DTYPES:
        raise LayerproofError(f"the input has the type {array.dtype}", place=place, remedy=_SAVE)
    if not array.size:
        raise LayerproofError("the input is empty", place=place, remedy="Give at least one sample.")
    if np.isnan(array).any():
        raise LayerproofError("the input holds NaN, which would hide every difference", place=place, remedy=_SAVE)
    return array.astype(array.dtype.newbyteorder("="), copy=False)
