"""The campaign of docs/fuzzing.md: every layer on the pinned release of every family that has a published build.

    python benchmarks/fuzz_campaign.py FOLDER [--seed N] [--share 0.1] [TARGET...]

Findings go to FOLDER, and a line for each target to its tally.jsonl.
With another seed, a second run goes on from there.
"""

import argparse
import gc
import json
import os
from pathlib import Path

from layerproof import api

# Judged cases. Targets that compile for each shape, or are slow to build a model, get few.
CASES = {
    "torch": 30_000,
    "onnxruntime": 20_000,
    "mlx": 18_000,
    "mxnet": 14_000,
    "tfjs": 6_000,
    "mxnet-mkl": 2_000,
    "keras": 2_500,
    "tensorflow": 2_000,
    "tf-keras": 800,
    "keras-mxnet": 600,
    "flax": 400,
}
TIMEOUTS = {"tfjs": 4.0}  # a gradient of resizing can loop for ever


def cpu_seconds() -> float:
    return sum(os.times()[:4])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("targets", nargs="*", default=list(CASES))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--share", type=float, default=1.0, help="of each target's cases")
    parser.add_argument("--layer", action="append", default=[])
    given = parser.parse_intermixed_args()
    gc.set_threshold(50_000)  # the default takes a tenth of the time
    for target in given.targets:
        start, seed = cpu_seconds(), 100 * given.seed + list(CASES).index(target)  # no two targets get the same cases
        cases, timeout = round(CASES[target] * given.share), TIMEOUTS.get(target)
        [hunt] = api.fuzz(
            given.layer, targets=target, seed=seed, cases=cases, output=given.folder, timeout=timeout
        ).hunts
        alarms = hunt.known | {found.path.stem: 1 + found.repeats for found in hunt.findings}
        seconds = round(cpu_seconds() - start, 1)
        line = {"target": target, "seed": seed, "judged": hunt.judged, "cpu_seconds": seconds, "alarms": alarms}
        line |= {
            "verdicts": hunt.verdicts,
            "unconfirmed": hunt.unconfirmed,
            "avoided": hunt.avoided,
            "layers": hunt.layers,
        }
        with (given.folder / "tally.jsonl").open("a", encoding="utf-8") as tally:
            tally.write(json.dumps(line) + "\n")
        print(f"{target}: {hunt.judged:,} cases, {len(hunt.findings)} new findings, {seconds:g} CPU s", flush=True)


if __name__ == "__main__":
    main()
