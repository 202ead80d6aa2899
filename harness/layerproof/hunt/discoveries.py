"""What a hunt has found, and the folder of case files that keeps it."""

import itertools
import os
import re
import shlex
from dataclasses import dataclass, replace
from pathlib import Path

from layerproof.catalogue.instance import Instance
from layerproof.catalogue.loading import load_case
from layerproof.files import shown, write_atomically
from layerproof.hunt.drafts import dump_case
from layerproof.hunt.drawing import Drawn
from layerproof.hunt.reductions import input_values
from layerproof.hunt.shrinking import Failing
from layerproof.judge.verdict import glossary
from layerproof.reference.registry import vocabulary
from layerproof.report.phrases import listed, printable
from layerproof.results.findings import group
from layerproof.results.records import FORMAT, Result, Run, TargetInfo

_FIRST = ".first"  # ends the name of a case that must run before its namesake


@dataclass(frozen=True)
class Discovery:
    path: Path
    title: str
    result: Result
    input_values: int
    minimal: bool  # false if it was not shrunk to the end
    after: Path | None = None  # for a fault that depends on history: the case that must run first
    repeats: int = 0  # later alarms that it accounts for
    other_layers: tuple[str, ...] = ()  # in which those were raised, where it is no fault of one layer

    @property
    def command(self) -> str:
        def word(path: Path) -> str:
            return f"./{shown(path)}" if shown(path).startswith("-") else shown(path)

        first = ["--after", word(self.after)] if self.after else []
        return shlex.join(["layerproof", "explain", word(self.path), "-t", self.result.target, *first])

    def seen_again(self, layers: tuple[str, ...]) -> "Discovery":
        others = () if set(self.result.layers) <= set(layers) else layers[:1]
        return replace(self, repeats=self.repeats + 1, other_layers=tuple(sorted({*self.other_layers, *others})))


class Shelf:
    """One target's case files in the output folder. Each is written when it is found, and none is overwritten."""

    def __init__(self, folder: Path, target: str) -> None:
        self.folder = folder
        self.prefix = f"{_slug(target)}--"

    def earlier(self) -> list[Instance]:
        paths = (path for path in sorted(self.folder.glob(f"{self.prefix}*.yaml")) if not path.stem.endswith(_FIRST))
        return [instance for path in paths for instance in load_case(path, path.stem, vocabulary())]

    def keep(self, failing: Failing, target: TargetInfo, seed: int, spoiler: Drawn | None) -> Discovery:
        result = failing.alarm.result
        named = "history" if spoiler else result.causes[0].faults[0] if result.causes else result.verdict
        stem = f"{self.prefix}{_slug('+'.join(result.layers))[:80]}--{named}"
        names = (f"{stem}-{number}.yaml" if number > 1 else f"{stem}.yaml" for number in itertools.count(1))
        path = next(self.folder / name for name in names if self._is_free(name))
        after = path.with_name(f"{path.stem}{_FIRST}.yaml") if spoiler else None
        [finding] = group(Run(format=FORMAT, targets=(), results=(), glossary=glossary()), [result])
        why = f"Found by `layerproof fuzz --seed {seed}` on {target.name} ({target.framework} {target.version})"
        why += f", after {after.name} in the same process" if after else ""
        why += f". It gave `{result.verdict}`: {printable(result.message.splitlines()[0])[:400]}"
        title, sources = f"{listed(result.layers)} agrees with the reference", list(filter(None, [result.upstream]))
        texts = {path: dump_case(failing.draft, title=title, why=why, sources=sources, tags=["fuzzed"])}
        if spoiler and after:
            texts[after] = dump_case(spoiler.draft, title=f"This runs before {path.name}", tags=["fuzzed"])
        write_atomically(texts)
        size = input_values(failing.alarm.instance)
        return Discovery(path, finding.title, result.model_copy(update={"id": path.stem}), size, failing.minimal, after)

    def _is_free(self, name: str) -> bool:
        names = (name, f"{name.removesuffix('.yaml')}{_FIRST}.yaml")
        return not any(os.path.lexists(self.folder / taken) for taken in names)

    def withdraw(self, discovery: Discovery) -> None:
        discovery.path.unlink(missing_ok=True)


def _slug(text: str) -> str:
    return re.sub(r"[^\w.@+]+", "-", text).strip("-.")
