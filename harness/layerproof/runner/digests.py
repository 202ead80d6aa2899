"""Digests of what decides a verdict: an instance's contents, and the code that reads and judges it."""

import hashlib
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from layerproof.catalogue.instance import Instance
    from layerproof.runner.entries import Entry

_PACKAGE = Path(__file__).resolve().parent.parent


def _of_code(*folders: str) -> str:
    digest = hashlib.sha256()
    for path in sorted(path for folder in folders for path in (_PACKAGE / folder).rglob("*.py")):
        digest.update(path.relative_to(_PACKAGE).as_posix().encode() + path.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()


# Taken on import, so that it is of the code that runs, even if the files are replaced later.
CODE = _of_code("documents", "catalogue", "reference", "judge")


def digest_with(*files: str) -> bytes:
    """Of that code and of these further files of the package."""
    return hashlib.sha256(b"".join([CODE.encode(), *((_PACKAGE / file).read_bytes() for file in files)])).digest()


def instance_digest(instance: "Instance") -> bytes:
    """For an instance as the loader made it: its case, its place in the matrix, and what it read from other files."""
    digest = hashlib.sha256(instance.model.place.document.digest + ascii(instance.parameters).encode())
    for tensor in instance.tensors:
        if tensor.from_file:
            digest.update(repr(tensor.shape).encode() + tensor.array().tobytes())
    return digest.digest()


def work_digest(instances: Iterable["Instance | Entry"], subsets: Sequence[str]) -> str:
    digest = hashlib.sha256(ascii((CODE, subsets)).encode())
    for one in instances:
        digest.update(ascii(one.id).encode() + (one.digest if hasattr(one, "digest") else instance_digest(one)))
    return digest.hexdigest()[:16]
