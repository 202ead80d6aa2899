"""Running a user's own layer like a target: in this process, or in a target's environment."""

import contextlib
import importlib
import importlib.util
import json
import sys
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from layerproof import locations
from layerproof.catalogue.instance import Instance
from layerproof.errors import LayerproofError
from layerproof.results.reply import Reply
from layerproof.targets.environments import prepare
from layerproof.targets.processes import Supervisor
from layerproof.targets.protocol import encode_instance, parse_reply
from layerproof.targets.target import Target
from layerproof.targets.worker import Worker, require_release

_KIT = "layerproof_kit"
_CONFORMANCE = f"{_KIT}.conformance"


@dataclass(frozen=True)
class CustomLayer:
    name: str
    target: str  # whose conventions it may follow; empty for NumPy functions
    version: str
    run: Callable[[Instance], tuple[Reply, Exception | None]]  # the exception is the layer's, if it ran in this process


def parse_address(address: str, malformed: str, remedy: str) -> tuple[str, str]:
    """Split `FILE.py:NAME` or `MODULE:NAME`. `malformed` is the message for anything else."""
    place, _, name = address.rpartition(":")
    if not (place and name.isidentifier()):
        raise LayerproofError(malformed, remedy=remedy)
    if place.endswith(".py") and not Path(place).is_file():
        raise LayerproofError(f"there is no such file as `{place}`", remedy=remedy)
    return place, name


def in_this_process(layer: object, setup: Mapping[str, Any]) -> CustomLayer:
    """Wrap a live layer. `setup` is passed on to the kit's `run_instance`."""
    kit = import_kit("conformance")

    def resolve() -> tuple[Any, Any]:
        try:
            backend, resolved = kit.resolve_layer(layer)
        except kit.UsageError as error:
            raise LayerproofError(str(error)) from None
        return backend, resolved

    def run(instance: Instance) -> tuple[Reply, Exception | None]:
        header, payload, raised = kit.run_instance(*resolve(), *encode_instance(instance), setup)
        return parse_reply(header, payload, instance.probes), raised

    backend, resolved = resolve()
    return CustomLayer(getattr(resolved, "__name__", type(resolved).__name__), backend.target, backend.version, run)


@contextlib.contextmanager
def in_environment(
    address: str, target: Target, setup: Mapping[str, Any], timeout: float | None
) -> Iterator[CustomLayer]:
    """Start a worker that loads the layer at `address`, which is `FILE.py:NAME`, in the target's environment."""
    malformed = f"`{address}` names no layer"
    remedy = "Write `FILE.py:NAME`, with the file named from the working folder."
    file, name = parse_address(address, malformed, remedy)
    if not file.endswith(".py"):
        raise LayerproofError(malformed, remedy=remedy)
    if target.command or target.family.runtime != "python":
        raise LayerproofError(f"`{target.name}` does not run on Python", remedy="Name a target that does.")
    location = {
        "file": str(Path(file).absolute()),
        "name": name,
        "folder": str(Path.cwd()),
        "adapter": str(target.folder),
        "program": target.family.program,
    }
    with Supervisor() as supervisor:
        launch = prepare(target, supervisor, _print_status, _print_status)
        command = (launch.command[0], "-m", _CONFORMANCE, json.dumps({**setup, **location}))
        worker = Worker(target, replace(launch, command=command, release=""), supervisor, timeout)
        supervisor.resources.callback(worker.stop)
        framework = worker.greeting.versions["target"]  # the layer's own, which need not be the target's
        if framework == target.family_name:
            require_release(target, launch.release, worker.greeting)
        yield CustomLayer(name, framework, worker.greeting.version, lambda instance: (worker.run(instance), None))


def _print_status(text: str) -> None:
    print(f"layerproof: {text}", file=sys.stderr)


def import_kit(module: str) -> Any:
    """Return one of the kit's modules. The kit is not on the harness's path."""
    if _KIT not in sys.modules:
        spec = importlib.util.spec_from_file_location(_KIT, locations.ADAPTERS / "kit" / _KIT / "__init__.py")
        assert spec is not None and spec.loader is not None
        sys.modules[_KIT] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(sys.modules[_KIT])
    return importlib.import_module(f"{_KIT}.{module}")
