"""Loading a user's `FILE.py:NAME`, finding the backend for it, and reporting what it raises."""

from __future__ import annotations

import functools
import importlib
import importlib.util
import os
import sys
import traceback
from pathlib import Path
from typing import Any

from layerproof_kit.backend import Backend, ModelError, UsageError

_KIT = Path(__file__).resolve().parent
_ADAPTERS = _KIT.parent.parent
_FOLDERS = {"tf_keras": "keras"}  # for each package whose adapter's folder has another name
# The frameworks whose plain functions can be checked, by the module that such a function needs, and their backends.
_FUNCTION_BACKENDS = {
    "torch": "torch/backend/__init__.py",
    "jax": "flax/backend/functions.py",
    "mlx.core": "mlx/backend/__init__.py",
}


def load(place: str, name: str, *, noun: str, folder: str, adapter: Path) -> Any:
    """Import the user's code in a worker, as if they had run it themselves, and return one of its attributes.

    Args:
        place: A `.py` file, or a module that can be imported from `folder`.
        name: The attribute.
        noun: What to call it if it is missing.
        folder: The user's working folder.
        adapter: The folder of the target's adapter.
    """
    _unload_adapter(adapter)
    os.chdir(folder)
    sys.argv = [place]
    sys.path.insert(0, folder)
    if place.endswith(".py"):
        path = Path(place).resolve()
        sys.path.insert(0, str(path.parent))
        module = import_file("layerproof_user_model" if path.stem in sys.modules else path.stem, path)
    elif importlib.util.find_spec(place.partition(".")[0]) is None:
        raise UsageError(f"there is no module `{place}`")
    else:
        module = importlib.import_module(place)
    if not hasattr(module, name):
        raise UsageError(f"there is no {noun} `{name}` in {Path(place).name}")
    return getattr(module, name)


def name_of(function: Any, unnamed: str) -> str:
    """Return what to call a function, a module, or the `apply` of a class. A lambda is called `unnamed`."""
    function = function.func if isinstance(function, functools.partial) else function
    owner = getattr(function, "__self__", None)
    name = owner.__name__ if isinstance(owner, type) else getattr(function, "__name__", type(function).__name__)
    return name if name.isidentifier() else unnamed


def import_file(name: str, path: Path) -> Any:
    """Import a module, or a package by its `__init__.py`, under this name."""
    spec = importlib.util.spec_from_file_location(name, path)
    assert spec is not None and spec.loader is not None
    module = importlib.util.module_from_spec(spec)
    sys.modules[name] = module
    spec.loader.exec_module(module)
    return module


def _unload_adapter(adapter: Path) -> None:
    """Free the names of the adapter's modules, such as `layers`, which the user's own modules may have too."""
    sys.path[:] = [entry for entry in sys.path if Path(entry).resolve() != adapter]
    names = {path.stem for path in adapter.iterdir()}
    for name, module in list(sys.modules.items()):
        if name.partition(".")[0] in names:
            file = getattr(module, "__file__", None)
            if file and adapter in Path(file).resolve().parents:
                del sys.modules[name]


def backend_file(adapter: Path) -> Path | None:
    """Return the file that defines an adapter's backend, if it has one."""
    return next((path for path in (adapter / "backend.py", adapter / "backend" / "__init__.py") if path.exists()), None)


def find_backend(value: Any, adapter: Path | None = None) -> Backend | None:
    """Return the backend of the framework to which a layer or a tensor belongs.

    The adapter's folder is named after the package of the value's class, or of the nearest base class that has one. So
    no framework is imported that is not loaded already. `adapter` is a folder to consider beside the built-in ones.
    """
    for cls in type(value).__mro__:
        package = cls.__module__.partition(".")[0]
        name = _FOLDERS.get(package, package)
        path = backend_file(adapter if adapter and adapter.name == name else _ADAPTERS / name)
        if path is not None:
            backend: Backend = _import_backend(name, path).get_backend(package)
            return backend
    return None


def function_backends() -> list[Backend]:
    """Return a backend for plain functions of each framework that is loaded."""
    loaded = {module.partition(".")[0]: file for module, file in _FUNCTION_BACKENDS.items() if sys.modules.get(module)}
    return [_import_backend(name, _ADAPTERS / file).get_backend(name) for name, file in loaded.items()]


def backend_of_tensor(value: Any) -> Backend | None:
    """Return the one of `function_backends` whose tensor this is."""
    return next((backend for backend in function_backends() if backend.is_tensor(value)), None)


@functools.lru_cache(maxsize=None)
def _import_backend(name: str, path: Path) -> Any:
    return import_file(f"layerproof_{name}_backend", path)


def describe_exception(error: BaseException, adapter: Path) -> dict[str, str]:
    """Return the problem `raised` with the user's part of the traceback, or `broken` if our own code raised it."""

    def is_ours(frame: traceback.FrameSummary) -> bool:
        path = Path(frame.filename).resolve()
        return _KIT.parent in path.parents or adapter / "backend" in path.parents or path == adapter / "backend.py"

    if isinstance(error, ModelError):
        return {"kind": "refused", "message": str(error)}
    report = traceback.TracebackException.from_exception(error)
    frames = report.stack
    if frames and is_ours(frames[-1]) and not isinstance(error, SyntaxError):
        kind = "broken"
    else:
        kind = "raised"
        frames[:] = [frame for frame in frames if not is_ours(frame) and not frame.filename.startswith("<frozen ")]
    return {"kind": kind, "message": "".join(report.format()).rstrip()}
