"""A user's own layer in the place of a target: in this process, or in a target's environment."""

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
from layerproof.targets.replies import decode_reply
from layerproof.targets.requests import encode_instance
from layerproof.targets.target import Target
from layerproof.targets.worker import Worker, require_release

_KIT = "layerproof_kit"


@dataclass(frozen=True)
class CustomLayer:
    name: str
    target: str  # whose conventions it may follow; empty for plain functions
    version: str
    run: Callable[[Instance], tuple[Reply, Exception | None]]  # with what the layer raised, if that is at hand


def in_this_process(layer: object, setup: Mapping[str, Any]) -> CustomLayer:
    steps = _steps()

    def subject() -> Any:
        try:
            return steps.subject_of(layer)
        except steps.Misfit as misfit:
            raise LayerproofError(str(misfit)) from None

    def run(instance: Instance) -> tuple[Reply, Exception | None]:
        performance = steps.Performance(subject(), *encode_instance(instance), setup)
        header, payload = performance.run()
        return decode_reply(header, payload, instance), performance.error

    first = subject()
    return CustomLayer(getattr(first.layer, "__name__", type(first.layer).__name__), first.target, first.version, run)


@contextlib.contextmanager
def in_environment(
    address: str, target: Target, setup: Mapping[str, Any], timeout: float | None
) -> Iterator[CustomLayer]:
    """`address` is `FILE.py:NAME`."""
    file, _, attribute = address.rpartition(":")
    path = Path(file).absolute()
    if path.suffix != ".py" or not attribute.isidentifier():
        raise LayerproofError(f"`{address}` names no layer", remedy="Write `FILE.py:NAME`.")
    if not path.is_file():
        raise LayerproofError("there is no such file", place=file, remedy="Name it from the working folder.")
    if target.command or target.family.runtime != "python":
        raise LayerproofError(f"`{target.name}` does not run on Python", remedy="Name a target that does.")
    where = {"folder": str(path.parent), "module": path.stem, "attribute": attribute, "adapter": target.folder.name}
    with Supervisor() as supervisor:
        launch = prepare(target, supervisor, _tell, _tell)
        command = (launch.command[0], "-m", f"{_KIT}.custom", json.dumps({**setup, **where}))
        worker = Worker(target, replace(launch, command=command, release=""), supervisor, timeout)
        try:
            greeting = worker.greeting
            if greeting.versions["target"] == target.family_name:  # it reports the layer's own framework
                require_release(target, launch.release, greeting)
            yield CustomLayer(attribute, greeting.versions["target"], greeting.version, lambda i: (worker.run(i), None))
        finally:
            worker.stop()


def _tell(text: str) -> None:
    print(f"layerproof: {text}", file=sys.stderr)


def _steps() -> Any:
    """The adapters' kit is not on the path of the harness."""
    if _KIT not in sys.modules:
        spec = importlib.util.spec_from_file_location(_KIT, locations.ADAPTERS / "kit" / _KIT / "__init__.py")
        assert spec is not None and spec.loader is not None
        sys.modules[_KIT] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(sys.modules[_KIT])
    return importlib.import_module(f"{_KIT}.custom.steps")
