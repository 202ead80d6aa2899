"""Rewrite docs/faults.md from runs on the pinned release of each family.

Usage: python benchmarks/current_faults.py FOLDER

The default targets run the whole catalogue, and MXNet 2.0 its distributions, as in `make report`. The others take
too long for that, and run the instances that their baselines hold to be red. Results already in FOLDER are used again.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

from layerproof import api
from layerproof.gate.baseline_file import read_baseline
from layerproof.results.verdicts import RED
from layerproof.targets.manifests import built_in_families

ROOT = Path(__file__).parent.parent
BASELINES = [ROOT / "layerproof-baseline.yaml", *sorted((ROOT / "baselines").glob("*.yaml"))]


def selections() -> Iterator[tuple[str, list[str], list[str]]]:
    """Each run's folder, targets and cases."""
    yield "probability", ["mxnet@2.0.0b1"], ["probability"]
    for path in BASELINES[1:]:
        for target, entries in read_baseline(path).items():
            red = [id_ for id_, known in entries.items() if known.outcome.verdict in RED]
            if target in built_in_families() and red:
                yield target, [target], red
    yield "default", [], []


def main(folder: Path) -> None:
    runs = list(selections())
    for name, targets, cases in runs:
        if not (folder / name / "results.json").exists():
            print(name, flush=True)
            api.run(cases, targets=targets, output=folder / name)
    results = [folder / name for name, _, _ in (runs[-1], *runs[:-1])]
    print(api.list_faults(results, baselines=BASELINES, output=ROOT / "docs" / "faults.md").faults, "findings")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
