"""Digests of what a target's results follow from, by which the gate knows stored ones to be out of date.

None depends on where the checkout lies, since results are made on one machine and gated on another.
"""

import hashlib
import os
from collections.abc import Iterator, Sequence
from pathlib import Path

import layerproof
from layerproof import locations
from layerproof.runner.digests import CODE
from layerproof.scrubbing import without_secrets
from layerproof.targets.configuration import Configuration
from layerproof.targets.local_packages import local_packages_digest
from layerproof.targets.manifests import FILE_NAME
from layerproof.targets.names import parse_name
from layerproof.targets.target import Target

_SOURCE_SUFFIXES = {".py", ".js", ".mjs", ".cjs", ".ts", ".cs", ".csproj", ".fs", ".fsproj", ".sh"}
_BUILT_FOLDERS = {"node_modules", "bin", "obj", "build", "dist", "site-packages"}


def digests_of(target: Target, configuration: Configuration) -> dict[str, str]:
    """Each digest by the name that a message gives to what it covers."""
    settings = configuration.settings
    own = settings.targets.get(parse_name(target.name).family)
    if own is not None:  # a token may differ from one job to the next
        own = own.model_copy(update={"requirements": tuple(map(without_secrets, own.requirements))})
    described = own and own.model_dump_json(exclude_defaults=True), settings.timeout, settings.kernels
    return {
        "release of layerproof": _digest([f"{layerproof.__version__} {CODE}".encode()]),
        "configuration": _digest([ascii(described).encode()]),
        "adapter": _digest([path.read_bytes().replace(b"\r\n", b"\n") for path in _adapter_files(target)]),
        "local packages": local_packages_digest(target),
    }


def _adapter_files(target: Target) -> Iterator[Path]:
    if target.command:  # of a program that has to be built, the gate's machine may have no copy
        paths = (target.folder / word for word in target.command if Path(word).suffix in _SOURCE_SUFFIXES)
        yield from filter(os.path.isfile, paths)
        return
    folders = [target.folder, locations.ADAPTERS / "kit"] if target.family.runtime == "python" else [target.folder]
    for parent, children, names in (level for folder in folders for level in os.walk(folder)):
        children[:] = sorted(name for name in children if not (name.startswith(".") or name in _BUILT_FOLDERS))
        paths = (Path(parent, name) for name in sorted(names))
        yield from (p for p in paths if (p.suffix in _SOURCE_SUFFIXES or p.name == FILE_NAME) and p.is_file())


def _digest(contents: Sequence[bytes]) -> str:
    return hashlib.sha256(b"\0".join(contents)).hexdigest()[:12]
