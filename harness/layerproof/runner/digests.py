"""Digests of what decides a verdict: an instance's contents, and the code that reads and judges it."""

import hashlib
from collections.abc import Iterable, Sequence
from pathlib import Path

from layerproof.catalogue.instance import Instance

_PACKAGE = Path(__file__).resolve().parent.parent


def _of_code(*folders: str) -> str:
    digest = hashlib.sha256()
    for path in sorted(path for folder in folders for path in (_PACKAGE / folder).rglob("*.py")):
        digest.update(path.relative_to(_PACKAGE).as_posix().encode() + path.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()


# Taken on import, so that it is of the code that runs, even if the files are replaced later.
CODE = _of_code("documents", "catalogue", "reference", "judge")


def instance_digest(instance: Instance) -> bytes:
    """For an instance as the loader made it: its case, its place in the matrix, and what it read from other files."""
    digest = hashlib.sha256(instance.model.place.document.digest + ascii(instance.parameters).encode())
    for tensor in instance.tensors:
        if tensor.from_file:
            digest.update(repr(tensor.shape).encode() + tensor.array().tobytes())
    return digest.digest()


def work_digest(instances: Iterable[Instance], subsets: Sequence[str]) -> str:
    digest = hashlib.sha256(ascii((CODE, subsets)).encode())
    for instance in instances:
        digest.update(ascii(instance.id).encode() + instance_digest(instance))
    return digest.hexdigest()[:16]
