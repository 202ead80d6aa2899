"""The campaign of docs/fuzzing.md: random cases of every layer, many in half precision, with each red one kept.

    python benchmarks/fuzz_campaign.py FOLDER [--seed N] [--share 0.1] [--part probability] [TARGET...]

It draws and judges as `layerproof fuzz` does, but shrinks nothing and takes no red case for a repeat of another, so
that each can be labelled. Each becomes a case file in FOLDER and a line of red.jsonl. Each target gets a line of
tally.jsonl.
"""

import argparse
import gc
import json
import os
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

import numpy as np

from layerproof.api.project import Project
from layerproof.api.running import settings_for
from layerproof.catalogue.instance import Instance
from layerproof.hunt.discoveries import Shelf
from layerproof.hunt.drafts import dump_case, instance_of
from layerproof.hunt.drawing import Drawn
from layerproof.hunt.fuzzing import Hunter, Plan
from layerproof.hunt.traits import choices_of
from layerproof.judge.reference import Reference
from layerproof.reference.registry import vocabulary
from layerproof.results.records import Result
from layerproof.results.verdicts import GREEN, RED
from layerproof.runner.bench import Bench
from layerproof.targets.processes import Supervisor

# Judged cases. Targets that compile for each shape, or are slow to build a model, get few.
CASES = {
    ("layers", "torch"): 5_000,
    ("layers", "onnxruntime"): 1_500,
    ("layers", "mlx"): 1_000,
    ("layers", "mxnet"): 1_000,
    ("probability", "torch"): 1_000,
    ("layers", "keras"): 300,
    ("layers", "tensorflow"): 200,
    ("layers", "tfjs"): 300,
}
TIMEOUTS = {"tfjs": 4.0}  # a gradient of resizing can loop for ever
HALVES = [{key: dtype} for key in ("dtype", "dtype", "compute") for dtype in ("float16", "bfloat16")]
SHARE_MADE_HALF = 0.75  # of the cases that are drawn in float32


def cpu_seconds() -> float:
    return sum(os.times()[:4])


def append(path: Path, line: dict[str, object]) -> None:
    with path.open("a", encoding="utf-8") as file:
        file.write(json.dumps(line) + "\n")


def dtype_of(instance: Instance) -> str:
    return f"mixed {instance.compute}" if instance.compute else instance.dtype


@dataclass
class Census(Hunter):
    """A hunt that keeps each red case as it was drawn."""

    dtypes: Counter[str] = field(default_factory=Counter)  # of the judged cases

    def _cases(self) -> Iterator[tuple[str, Drawn]]:
        dice = Random(self.plan.seed)
        for kind, drawn in super()._cases():
            draft = {**dice.choice(HALVES), **drawn.draft}
            is_chosen = dice.random() < SHARE_MADE_HALF and drawn.instance.precision == "float32"
            half = instance_of(draft) if is_chosen else None
            is_taken = half is not None and not choices_of(half) & self.support[kind].lacking
            yield kind, Drawn(draft, half) if half and is_taken else drawn

    def _try(self, kind: str, drawn: Drawn) -> None:
        expectations = Reference(drawn.instance)
        result = self.bench.attempt(expectations).result
        verdict = result.verdict
        if verdict in RED and self._is_outside_domain(expectations):
            verdict = "inconclusive"
            self.tally["outside"] += 1
        if result.verdict in (*RED, "broken"):
            self._write(drawn, result, judged=verdict in RED)
        self.verdicts[verdict] += 1
        self.judged[kind] += verdict in RED | GREEN
        self.dtypes[dtype_of(drawn.instance)] += verdict in RED | GREEN
        declined = verdict in ("unsupported", "not_implemented")
        self.support[kind].note(drawn.instance, reason=result.message if declined else None)

    def _is_outside_domain(self, expectations: Reference) -> bool:
        """Unlike `fuzz`, this counts a red result on an inconclusive instance, since `run` reports it."""
        rules = tuple(rule for rule in self.bench.rules if rule.choice != "refused")
        tensors = expectations.under(rules).tensors.values()
        is_finite = all(np.isfinite(tensor.exact).all() for tensor in tensors)
        return not (is_finite or expectations.instance.last_layer.is_distribution)

    def _write(self, drawn: Drawn, result: Result, *, judged: bool) -> None:
        name = f"{self.shelf.prefix}{self.plan.seed}-{self.verdicts.total()}.yaml"
        (self.shelf.folder / name).write_text(dump_case(drawn.draft, title="A random case"), encoding="utf-8")
        line = {"file": name, "dtype": dtype_of(drawn.instance), "judged": judged}
        append(self.shelf.folder / "red.jsonl", {**line, "result": json.loads(result.model_dump_json())})


def hunt(part: str, name: str, seed: int, cases: int, folder: Path) -> None:
    layers = [kind for kind, layer in vocabulary().layers.items() if bool(layer.feature) == (part == "probability")]
    project, start = Project(None), cpu_seconds()
    [target], settings = project.targets([name]), settings_for(project, None, TIMEOUTS.get(name), False, None)
    with Supervisor() as supervisor, Bench(target, supervisor, settings.progress, settings.timeout) as bench:
        census = Census(bench, Plan(layers, seed, cases=cases), Shelf(folder, name), settings.progress)
        done = census.hunt()
    seconds, red = round(cpu_seconds() - start, 1), sum(n for verdict, n in done.verdicts.items() if verdict in RED)
    line = {
        "target": name,
        "version": done.target.version,
        "part": part,
        "seed": seed,
        "judged": done.judged,
        "red": red,
        "red_outside_domain": census.tally["outside"],
        "cpu_seconds": seconds,
        "dtypes": census.dtypes,
        "verdicts": done.verdicts,
        "layers": done.layers,
    }
    append(folder / "tally.jsonl", line)
    print(f"{name}, {part}: {done.judged:,} cases, {red} red, {seconds:g} CPU s", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("targets", nargs="*")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--share", type=float, default=1.0, help="of each target's cases")
    parser.add_argument("--part", choices=("layers", "probability"))
    given = parser.parse_intermixed_args()
    given.folder.mkdir(parents=True, exist_ok=True)
    gc.set_threshold(50_000)  # the default takes a tenth of the time
    for position, ((part, target), cases) in enumerate(CASES.items()):
        if given.part in (None, part) and target in (given.targets or [target]):
            # Each target has a seed of its own, so that no two get the same cases.
            hunt(part, target, 100 * given.seed + position, round(cases * given.share), given.folder)


if __name__ == "__main__":
    main()
