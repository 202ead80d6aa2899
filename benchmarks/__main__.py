"""`python -m benchmarks [NAME...]` prints each baseline, measurement and bar, and exits 1 if a bar is missed."""

import argparse
import shlex
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks.measuring import Ratio
from benchmarks.rates import rates
from benchmarks.real_sizes import LAYERS, real_sizes
from benchmarks.start_up import start_up
from benchmarks.whole_runs import catalogue_growth, growth, wall_time

BENCHMARKS: dict[str, Callable[[Path, argparse.Namespace], Iterator[Ratio]]] = {
    "start": lambda folder, given: start_up(folder, given.repeats),
    "rates": lambda folder, given: rates(folder, given.repeats),
    "growth": lambda folder, given: growth(folder, given.instances),
    "wall": lambda folder, given: wall_time(folder, "check" if given.check else "run", shlex.split(given.run)),
    "sizes": lambda folder, given: real_sizes(folder, given.layer),
    "catalogue": lambda folder, given: catalogue_growth(folder, shlex.split(given.run)),
}
_USUAL = [name for name in BENCHMARKS if name != "catalogue"]  # which takes eleven default runs


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument(
        "names", nargs="*", metavar="NAME", help=f"Of {', '.join(BENCHMARKS)}. All but the last if none."
    )
    parser.add_argument("--repeats", type=int, default=3, help="For start and rates, which report the median.")
    parser.add_argument("--instances", type=int, default=1000, help="For growth: the smaller size, a multiple of 100.")
    parser.add_argument("--run", default="", help="For wall and catalogue: the words after `run`.")
    parser.add_argument("--check", action="store_true", help="For wall: time `check` instead of `run`.")
    parser.add_argument("--layer", action="append", choices=LAYERS, help="For sizes: this one only. Repeatable.")
    given = parser.parse_args()
    for name in set(given.names) - BENCHMARKS.keys():
        parser.error(f"there is no benchmark `{name}`")
    missed = False
    for name in given.names or _USUAL:
        with tempfile.TemporaryDirectory(prefix="layerproof-benchmark-") as folder:
            for ratio in BENCHMARKS[name](Path(folder), given):
                print(ratio, flush=True)
                missed |= not ratio.holds
    return int(missed)


sys.exit(main())
