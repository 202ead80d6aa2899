"""The campaign of docs/fuzzing.md: every layer on the pinned release of every family that has a published build.

    python benchmarks/fuzz_campaign.py FOLDER [--seed N] [--share 0.1] [--part probability] [TARGET...]

Findings go to FOLDER, and a line for each target to its tally.jsonl.
With another seed, a second run goes on from there.
"""

import argparse
import gc
import json
import os
from pathlib import Path

from layerproof import api
from layerproof.reference.registry import vocabulary

# Judged cases. Targets that compile for each shape, or are slow to build a model, get few.
CASES = {
    ("layers", "torch"): 25_000,
    ("layers", "onnxruntime"): 22_000,
    ("layers", "mlx"): 18_000,
    ("layers", "mxnet"): 12_000,
    ("layers", "tfjs"): 3_500,
    ("layers", "mxnet-mkl"): 1_500,
    ("layers", "keras"): 2_000,
    ("layers", "tensorflow"): 1_200,
    ("layers", "tf-keras"): 500,
    ("layers", "keras-mxnet"): 500,
    ("layers", "flax"): 250,
    ("probability", "torch"): 10_000,
    ("probability", "mxnet@2.0.0b1"): 3_000,
    ("probability", "tensorflow-probability"): 1_500,
    ("probability", "numpyro"): 200,
    ("probability", "jax"): 150,
}
TIMEOUTS = {"tfjs": 4.0}  # a gradient of resizing can loop for ever


def cpu_seconds() -> float:
    return sum(os.times()[:4])


def hunt(part: str, target: str, seed: int, cases: int, folder: Path) -> None:
    layers = [kind for kind, layer in vocabulary().layers.items() if bool(layer.feature) == (part == "probability")]
    start = cpu_seconds()
    [done] = api.fuzz(layers, targets=target, seed=seed, cases=cases, output=folder, timeout=TIMEOUTS.get(target)).hunts
    seconds = round(cpu_seconds() - start, 1)
    line = {
        "target": target,
        "seed": seed,
        "judged": done.judged,
        "cpu_seconds": seconds,
        "alarms": done.known | {found.path.stem: 1 + found.repeats for found in done.findings},
        "verdicts": done.verdicts,
        "unconfirmed": done.unconfirmed,
        "avoided": done.avoided,
        "layers": done.layers,
    }
    with (folder / "tally.jsonl").open("a", encoding="utf-8") as tally:
        tally.write(json.dumps(line) + "\n")
    print(f"{target}, {part}: {done.judged:,} cases, {len(done.findings)} new findings, {seconds:g} CPU s", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("targets", nargs="*")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--share", type=float, default=1.0, help="of each target's cases")
    parser.add_argument("--part", choices=("layers", "probability"))
    given = parser.parse_intermixed_args()
    gc.set_threshold(50_000)  # the default takes a tenth of the time
    for position, ((part, target), cases) in enumerate(CASES.items()):
        if given.part in (None, part) and target in (given.targets or [target]):
            # Each target has a seed of its own, so that no two get the same cases.
            hunt(part, target, 100 * given.seed + position, round(cases * given.share), given.folder)


if __name__ == "__main__":
    main()
