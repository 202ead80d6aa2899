"""A side as it is typed, and starting its model in its target's environment."""

import contextlib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from layerproof.errors import LayerproofError
from layerproof.port.recording import Shelf
from layerproof.port.records import Origin
from layerproof.port.remote import Model
from layerproof.reference.conventions import CONVENTIONS, choose
from layerproof.runner.bench import Bench
from layerproof.runner.progress import Progress
from layerproof.targets.processes import Supervisor
from layerproof.targets.target import Target

DEFAULT_TIMEOUT = 900.0
_FORM = "Write TARGET=FILE.py:FUNCTION, as in torch=source.py:build."


@dataclass(frozen=True)
class Named:
    target: str
    place: str  # a file, or a module
    function: str

    def __str__(self) -> str:
        return f"{self.target}={self.place}:{self.function}"


@dataclass(frozen=True)
class Live:
    model: Model
    origin: Origin
    conventions: dict[str, str]


def parse_side(text: str) -> Named | Path:
    """A path stands for a recording."""
    target, equals, rest = text.partition("=")
    place, _, function = rest.rpartition(":")
    with contextlib.suppress(OSError):
        if not text.endswith(".py") and (Path(text).is_file() or not (equals or ".py:" in text)):
            return Path(text)
    if not (target and place and function.isidentifier()):
        raise LayerproofError(f"`{text}` does not name a target, a file and a function", remedy=_FORM)
    if place.endswith(".py") and not Path(place).is_file():
        raise LayerproofError(f"there is no file `{place}`", remedy=_FORM)
    if not (place.endswith(".py") or re.fullmatch(r"\w+(\.\w+)*", place)):
        raise LayerproofError(f"`{place}` is neither a .py file nor the name of a module", remedy=_FORM)
    return Named(target, place, function)


@contextlib.contextmanager
def started(named: Named, target: Target, scratch: Path, timeout: float | None, progress: Progress) -> Iterator[Live]:
    with Supervisor() as supervisor, Bench(target, supervisor, progress, None) as bench:
        if "port" not in bench.worker.greeting.operations:
            raise LayerproofError(
                f"the adapter of `{target.name}` cannot run a model of yours",
                remedy="docs/porting.md lists the targets that can.",
            )
        scratch.mkdir()
        shelf = Shelf(scratch / "tensors")
        model = Model(bench.worker, str(named), scratch / "transit", shelf, timeout or DEFAULT_TIMEOUT)
        progress.status(target.name, f"calling {named.place}:{named.function}")
        model.load(named.place, named.function, target.variants)
        function = f"{named.place}:{named.function}"
        origin = Origin(target=target.name, framework=target.family.title, version=bench.version, function=function)
        yield Live(model, origin, {name: choose(bench.rules, name, {}).choice for name in CONVENTIONS})
