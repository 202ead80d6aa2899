"""Finding layers, faults and conventions. Each registers itself when its module is imported.

The built-in modules are imported as they are needed. An installed package adds its own through an entry point, and a
project through the files that its configuration lists under `layers`.
"""

import hashlib
import importlib
import pkgutil
import sys
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import cache, partial
from importlib.metadata import EntryPoint, entry_points
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from typing import TypeVar

from layerproof.errors import LayerproofError
from layerproof.files import read_text, shown

ENTRY_POINT_GROUP = "layerproof.layers"
_BUILT_IN_PACKAGES = ("layerproof.reference.layers", "layerproof.distributions")
_BUILT_IN_MODULES = [f"layerproof.reference.{name}" for name in ("optimizers", "step_faults", "weak_arithmetic")]
_FILE_MODULE = "layerproof_layer_file"  # with a number, the name under which a project's file runs

Definition = TypeVar("Definition")


@dataclass
class _LayerFiles:
    """The project's files that this process has run."""

    digest: bytes = b""
    running: bool = False
    undo: ExitStack = field(default_factory=ExitStack)  # removes all that they have registered


_FILES = _LayerFiles()


class Registry(Mapping[str, Definition]):
    """Definitions by name, in alphabetical order. A look-up imports modules until one has registered the name."""

    def __init__(self, noun: str) -> None:
        self._noun = noun
        self._entries: dict[str, Definition] = {}
        self._origins: dict[str, str] = {}

    def add(self, name: str, entry: Definition, origin: str) -> None:
        """Register `entry` as `name`. `origin` identifies its definition, and is shown if two have the same name."""
        earlier = self._origins.setdefault(name, origin)
        if earlier != origin:
            remedy = "Rename yours, or uninstall the plugin that defines it."
            raise LayerproofError(f"two {self._noun}s are named `{name}`: {earlier} and {origin}", remedy=remedy)
        self._entries[name] = entry
        on_unload(partial(self._remove, name))

    def _remove(self, name: str) -> None:
        self._entries.pop(name, None)
        self._origins.pop(name, None)

    def __getitem__(self, name: str) -> Definition:
        if _plugins():
            load_all()  # so that a clash is reported whichever name is asked for
        if name not in self._entries:
            # Importing every layer takes longer than a small command does, so a module of that name is tried first.
            for module in sorted(_built_in_modules(), key=lambda module: not module.endswith(f".{name}")):
                importlib.import_module(module)
                if name in self._entries:
                    break
        return self._entries[name]

    def __iter__(self) -> Iterator[str]:
        load_all()
        return iter(sorted(self._entries))

    def __len__(self) -> int:
        load_all()
        return len(self._entries)


@cache
def load_all() -> None:
    """Import every built-in module, and then every plugin."""
    for module in _built_in_modules():
        importlib.import_module(module)
    for plugin in _plugins():
        try:
            plugin.load()
        except LayerproofError:
            raise
        except Exception as error:
            raise _import_error(plugin, error) from error


def load_layer_files(paths: Sequence[Path]) -> None:
    """Run a project's files of layers, in place of any that ran before. Unchanged files do not run again."""
    sources = {path: read_text(path) for path in paths}
    digest = hashlib.sha256(ascii(list(sources.values())).encode()).digest()
    if digest == _FILES.digest:
        return
    load_all()
    _FILES.undo.close()
    _FILES.digest = b""
    _FILES.running = True
    try:
        for number, (path, source) in enumerate(sources.items()):
            _run_file(f"{_FILE_MODULE}{number}", path, source)
    except BaseException:
        _FILES.undo.close()
        raise
    finally:
        _FILES.running = False
    _FILES.digest = digest


def on_unload(undo: Callable[[], object]) -> None:
    """If a project's file is running, have `undo` called when other files take its place."""
    if _FILES.running:
        _FILES.undo.callback(undo)


def may_register(module: str) -> bool:
    """Return whether `module` is layerproof's, a plugin's or a project's. Other code is unknown to the cache's key."""
    packages = ("layerproof", *(_top_level(plugin.module) for plugin in _plugins()))
    return _top_level(module) in packages or (_FILES.running and module.startswith(_FILE_MODULE))


def plugin_digest() -> bytes:
    """Return a digest of the installed plugins and of the project's files. It is empty if there are none."""
    return _installed_digest() + _FILES.digest


def _run_file(name: str, path: Path, source: str) -> None:
    """Run the very text that the digest covers. An import could take stale bytecode for it."""
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = str(path)
    try:
        exec(compile(source, path, "exec"), vars(module))
    except Exception as error:
        lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_globals is vars(module)]
        place = f"{shown(path)}:{lines[-1]}" if lines else shown(path)
        if isinstance(error, LayerproofError):
            raise LayerproofError(error.problem, place=place, remedy=error.remedy) from None
        problem = f"the file of layers cannot be run: {type(error).__name__}: {error}"
        raise LayerproofError(problem, place=place, remedy="Correct it, or remove it from `layers`.") from error


@cache
def _installed_digest() -> bytes:
    """Return a digest of the plugins' entry points and of every Python file in their packages, without importing."""
    if not _plugins():
        return b""
    digest = hashlib.sha256()
    for plugin in _plugins():
        digest.update(ascii((plugin.name, plugin.value, plugin.dist and plugin.dist.version)).encode())
        for name, path in _source_files(_top_level(plugin.module)):
            digest.update(ascii(name).encode() + hashlib.sha256(path.read_bytes()).digest())
    return digest.digest()


@cache
def _built_in_modules() -> list[str]:
    modules = []
    for package in _BUILT_IN_PACKAGES:
        path = importlib.import_module(package).__path__
        modules += [module.name for module in pkgutil.iter_modules(path, f"{package}.")]
    return [*modules, *_BUILT_IN_MODULES]


@cache
def _plugins() -> list[EntryPoint]:
    return sorted(entry_points(group=ENTRY_POINT_GROUP), key=lambda plugin: (plugin.name, plugin.value))


def _top_level(module: str) -> str:
    return module.partition(".")[0]


def _source_files(top_level: str) -> Iterator[tuple[str, Path]]:
    """Yield the files of a package or of a single module, each with a name that is the same on every machine."""
    spec = find_spec(top_level)
    if spec is None:
        return  # `load_all` reports it
    if spec.submodule_search_locations is None and spec.origin is not None and spec.has_location:
        yield top_level, Path(spec.origin)
    for folder in spec.submodule_search_locations or ():
        for path in sorted(Path(folder).rglob("*.py")):
            if path.is_file():
                yield path.relative_to(folder).as_posix(), path


def _import_error(plugin: EntryPoint, error: Exception) -> LayerproofError:
    """Describe a plugin's failure, at the last line of its own code that ran."""
    place = None
    for frame, line in traceback.walk_tb(error.__traceback__):
        if _top_level(frame.f_globals.get("__name__", "")) == _top_level(plugin.module):
            place = f"{frame.f_code.co_filename}:{line}"
    package = plugin.dist.name if plugin.dist else plugin.module
    problem = f"the plugin `{plugin.name}` cannot be imported: {type(error).__name__}: {error}"
    remedy = f"Correct `{plugin.module}`, or uninstall the package `{package}`."
    return LayerproofError(problem, place=place, remedy=remedy)
