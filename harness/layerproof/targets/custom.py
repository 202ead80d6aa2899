"""Running a user's own layer like a target: in this process, or in a target's environment."""

import contextlib
import importlib
import importlib.util
import json
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from layerproof import locations
from layerproof.catalogue.dtypes import Array
from layerproof.catalogue.instance import Instance
from layerproof.errors import LayerproofError
from layerproof.results.reply import Observation, Problem, Reply
from layerproof.targets.environments import prepare
from layerproof.targets.processes import Supervisor
from layerproof.targets.protocol import Json, encode_instance, parse_reply
from layerproof.targets.target import Target
from layerproof.targets.worker import Worker, require_release

_KIT = "layerproof_kit"
_CONFORMANCE = f"{_KIT}.conformance"


class Traits(NamedTuple):
    """What a layer tells before it has run."""

    name: str
    options: Mapping[str, Any]  # those of the reference's that follow from it
    has_fixed_settings: bool  # it was made for the typical sizes: it is no function, and no factory gets the sizes


class Form(NamedTuple):
    """A layer's framework, and how it takes and returns the reference's tensors."""

    framework: str = ""  # empty for NumPy
    version: str = ""
    follows: str = ""  # the target whose conventions it may follow, if the framework is none
    has_views: bool = False
    has_autograd: bool = False
    works_in_place: bool = False  # by its own declaration
    inputs: Sequence[str] = ()  # the tensors that it gets as arguments
    axes: Mapping[str, Sequence[int]] = {}  # where their order, or an output's, is not the reference's
    squeezed: Sequence[str] = ()  # the outputs that lack a first axis of size 1
    unchecked: int = 0  # how many further tensors it returns
    reduced_to: str | None = None  # `tf32` or `bf16`, if its device is set to compute its float32 products in that


@dataclass(frozen=True)
class CustomLayer:
    """A user's layer behind the kit's `LayerServer`. `sizes` are for its factory."""

    exchange: Callable[[Json, bytes], tuple[Json, bytes]]
    raised: Callable[[], Exception | None] = lambda: None  # by the layer in the latest request, if in this process

    def traits(self, sizes: Mapping[str, int]) -> Traits:
        answer, _ = self.exchange({"op": "options", "sizes": dict(sizes)}, b"")
        if problem := answer.get("problem"):
            made = "" if problem["kind"] == "not_implemented" else "the layer cannot be made: "
            raise LayerproofError(made + problem["message"]) from self.raised()
        return Traits(*(answer[name] for name in Traits._fields))

    def describe(self, instance: Instance, sizes: Mapping[str, int]) -> Form:
        """Return the layer's form. If it cannot run, `run` will tell why."""
        answer, _ = self._ask("describe", instance, sizes)
        return Form() if "problem" in answer else Form(*(answer[name] for name in Form._fields))

    def run(self, instance: Instance, sizes: Mapping[str, int]) -> Reply:
        answer, payload = self._ask("run", instance, sizes)
        problem = answer.get("problem", {})
        if problem.get("kind") in ("crash", "timeout"):
            return Reply(problem=Problem(**problem))
        return parse_reply(answer, payload, instance.probes)

    def run_scenario(
        self, instance: Instance, sizes: Mapping[str, int], scenario: Mapping[str, Any]
    ) -> tuple[Mapping[int, Observation | None], Sequence[Sequence[str]], str]:
        """Make the first pass in a scenario of the kit's `memory`. Return what it gave, the faults and the error."""
        answer, payload = self._ask("scenario", instance, sizes, scenario=scenario)
        if "problem" in answer:
            return {}, [], answer["problem"]["message"]
        probes = [replace(probe, optional=True) for probe in instance.probes]
        return parse_reply(answer, payload, probes).observations, answer["faults"], answer["error"]

    def _ask(self, op: str, instance: Instance, sizes: Mapping[str, int], **more: Any) -> tuple[Json, bytes]:
        described, payload = encode_instance(instance)
        request = {"op": op, "instance": described, "operands": instance.model.operands, "sizes": dict(sizes)}
        return self.exchange({**request, **more}, payload)


def parse_address(address: str, malformed: str, remedy: str) -> tuple[str, str]:
    """Split `FILE.py:NAME` or `MODULE:NAME`. `malformed` is the message for anything else."""
    place, _, name = address.rpartition(":")
    if not (place and name.isidentifier()):
        raise LayerproofError(malformed, remedy=remedy)
    if place.endswith(".py") and not Path(place).is_file():
        raise LayerproofError(f"there is no such file as `{place}`", remedy=remedy)
    return place, name


def read_tensor(value: object) -> tuple[Array, str] | None:
    """Return the values and the dtype of a framework's tensor, or None for anything else."""
    backend = import_kit("loading").backend_of_tensor(value)
    return None if backend is None else backend.to_numpy(value)


def in_this_process(layer: object, setup: Mapping[str, Any], example: object) -> CustomLayer:
    """Wrap a live layer. The arguments are those of the kit's `LayerServer`."""
    server = import_kit("conformance").LayerServer(layer, setup, example=example)
    return CustomLayer(server.answer, lambda: server.raised)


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

        def exchange(request: Json, payload: bytes) -> tuple[Json, bytes]:
            answer, data = worker.exchange(request, payload)
            if answer.get("framework") == target.family_name:  # the layer's own, which need not be the target's
                greeting = worker.greeting.model_copy(update={"version": answer["version"]})
                require_release(target, launch.release, greeting)
            return answer, data

        yield CustomLayer(exchange)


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
