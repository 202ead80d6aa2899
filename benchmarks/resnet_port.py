"""Wall time and peak memory of `layerproof compare` on ResNet-18, beside starting the two frameworks.

    python -m benchmarks.resnet_port [FOLDER]

Run `python fetch.py` in examples/ports/resnet18 first, or name another folder that it was run in. Linux only.
"""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.measuring import watch

EXAMPLE = Path(__file__).resolve().parent.parent / "examples" / "ports" / "resnet18"


def measure(label: str, words: list[str], folder: Path) -> None:
    done = watch([sys.executable, "-m", "layerproof", *words], folder)
    headline = done.printed.partition("\n")[0]
    print(f"{label:20} {done}: {headline}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=EXAMPLE, help="holds weights.npz and x.npy")
    folder = parser.parse_args().folder
    subprocess.run([sys.executable, "-m", "layerproof", "targets", "install", "torch", "tensorflow"], check=True)
    measure("imports alone", ["targets", "install", "torch", "tensorflow"], folder)
    with tempfile.TemporaryDirectory() as output:
        for function in ("build", "build_naive"):
            for mode in ([], ["--train"]):
                sides = [f"torch={EXAMPLE}/source.py:build", f"tensorflow={EXAMPLE}/port.py:{function}"]
                measure(" ".join([function, *mode]), ["compare", *sides, "-i", "x.npy", "-o", output, *mode], folder)


if __name__ == "__main__":
    main()
