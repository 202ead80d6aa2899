"""The user's `layerproof.toml`, or `[tool.layerproof]` in `pyproject.toml`."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, model_validator

from layerproof.documents.document import Place
from layerproof.documents.records import Finite, Invalid, Record, Text, validate
from layerproof.documents.toml_reader import read_toml
from layerproof.files import read_text
from layerproof.targets.manifests import ConventionEntry
from layerproof.targets.names import WORD

FILE_NAME = "layerproof.toml"
DEFAULT_BASELINE = "layerproof-baseline.yaml"


class OwnTarget(Record):
    base: str | None = None
    python: str | None = None
    requirements: tuple[str, ...] = ()
    env: dict[str, Text] = {}
    adapter: str | None = None
    command: Annotated[tuple[str, ...], Field(min_length=1)] | None = None
    conventions: tuple[ConventionEntry, ...] = ()

    @model_validator(mode="after")
    def _coherent(self) -> Self:
        if not (self.base or self.adapter or self.command):
            raise Invalid("this target names nothing to run", "Give `base`, `adapter` or `command`.")
        if self.python and self.requirements:
            raise Invalid("nothing is installed into your own interpreter", "Drop `requirements` or `python`.")
        if self.command and (self.python or self.requirements or self.adapter):
            raise Invalid("a `command` is run as it is", "Drop `python`, `requirements` and `adapter`.")
        return self


class Settings(Record):
    default_targets: tuple[str, ...] = ()
    cases: tuple[str, ...] = ()
    builtin_cases: bool = True
    baseline: str = DEFAULT_BASELINE
    timeout: Annotated[Finite, Field(gt=0)] | None = None
    targets: dict[str, OwnTarget] = {}


@dataclass(frozen=True)
class Configuration:
    folder: Path = field(default_factory=Path.cwd)  # relative paths start here
    settings: Settings = field(default_factory=Settings)

    def path(self, text: str) -> Path:
        return self.folder / Path(text).expanduser()


def load_configuration(file: Path | None = None) -> Configuration:
    """From the file named, or else from the nearest one at or above the working folder."""
    file = file or _nearest()
    if file is None:
        return Configuration()
    place = Place(read_toml(file))
    data = place.document.data
    if file.name == "pyproject.toml":
        place, data = place / "tool" / "layerproof", data.get("tool", {}).get("layerproof", {})
    configuration = Configuration(file.absolute().parent, validate(Settings, data, place))
    for name in configuration.settings.targets:
        if not re.fullmatch(WORD, name):
            raise (place / "targets").error(f"{name!r} cannot name a target", "Use letters, digits, `-`, `_` and `.`.")
    for folder in configuration.settings.cases:
        if not configuration.path(folder).is_dir():
            raise (place / "cases").error(f"there is no folder `{folder}`", "Name it relative to this file.")
    return configuration


def _nearest() -> Path | None:
    for folder in (Path.cwd(), *Path.cwd().parents):
        if (folder / FILE_NAME).is_file():
            return folder / FILE_NAME
        project = folder / "pyproject.toml"
        if project.is_file() and "tool.layerproof" in read_text(project):
            return project
    return None
