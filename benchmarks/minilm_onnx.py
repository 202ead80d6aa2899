"""`layerproof compare` and Polygraphy on MiniLM's ONNX export, and on copies of it with one fault each.

    python -m benchmarks.minilm_onnx [FILE ...]

It downloads the two models, and builds an environment with Polygraphy. Linux only.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.measuring import watch
from layerproof import api
from layerproof.targets.configuration import load_configuration
from layerproof.targets.environments import prepare
from layerproof.targets.processes import Supervisor
from layerproof.targets.target import resolve_target

EXAMPLE = Path(__file__).resolve().parent.parent / "examples" / "ports" / "minilm"
FILES = ("model", "epsilon", "transposed", "scale", "unseen_row")
TARGET = """
[targets.polygraphy]
base = "torch"
requirements = ["transformers", "onnx", "onnxruntime==1.32.0", "polygraphy==0.53.6"]
"""
# Polygraphy's documented way to compare with another framework is to save that one's inputs and outputs.
SAVE_SOURCE = """
import numpy, source, torch
from polygraphy.comparator import RunResults
from polygraphy.json import save_json

inputs = dict(numpy.load("x.npz"))
with torch.no_grad():
    hidden = source.build()(**{name: torch.from_numpy(x) for name, x in inputs.items()}).last_hidden_state
results = RunResults()
results.add([{"last_hidden_state": hidden.numpy()}], runner_name="torch")
results.save("torch.json")
save_json([inputs], "inputs.json")
"""


def polygraphy_python(folder: Path) -> Path:
    with (folder / "layerproof.toml").open("a") as file:
        file.write(TARGET)
    api.install_targets(["transformers", "onnxruntime", "openvino"], config=folder / "layerproof.toml")
    with Supervisor() as supervisor:
        target = resolve_target("polygraphy", load_configuration(folder / "layerproof.toml"))
        return Path(prepare(target, supervisor, print, print).command[0])


def compare(side: str, folder: Path) -> str:
    words = ["compare", "transformers=source.py:build", side, "--input", "x.npz", "-o", "report"]
    done = watch([sys.executable, "-m", "layerproof", *words], folder)
    if done.status > 1:
        raise RuntimeError(f"`layerproof {' '.join(words)}` failed")
    result = json.loads((folder / "report" / "comparison.json").read_text())
    causes = [f"{cause['name']} at {finding['port']}" for cause in result["causes"] for finding in cause["findings"]]
    return f"{done}: {', '.join(causes) or result['verdict']}"


def polygraphy(python: Path, file: str, folder: Path, *options: str) -> str:
    done = watch(
        [python, python.with_name("polygraphy"), "run", file, "--onnxrt", "--load-inputs", "inputs.json", *options],
        folder,
    )
    failed = re.search(r"FAILED \| Output: '(.*?)'", done.printed)
    if bool(failed) != bool(done.status):
        raise RuntimeError(f"Polygraphy failed:\n{done.printed[-2000:]}")
    return f"{done}: {f'first differs at {failed[1]}' if failed else 'passed'}"


def main() -> None:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(shutil.copytree(EXAMPLE, Path(scratch, "minilm"), ignore=shutil.ignore_patterns("*.onnx")))
        python = polygraphy_python(folder)
        for script in ("fetch.py", "plant.py"):
            subprocess.run([python, script], cwd=folder, check=True)
        print(f"Saving PyTorch's output for Polygraphy    {watch([python, '-c', SAVE_SOURCE], folder)}")
        # It pairs tensors by name, so layers can be compared only with a right export of the same graph.
        every_tensor = ("--onnx-outputs", "*")
        saved = polygraphy(python, "model.onnx", folder, *every_tensor, "--save-outputs", "layers.json")
        print(f"Saving the right export's tensors for it  {saved}")
        print(f"model.onnx on OpenVINO                    {compare('openvino=model.onnx', folder)}")
        for file in (f"{name}.onnx" for name in sys.argv[1:] or FILES):
            outputs = polygraphy(python, file, folder, "--load-outputs", "torch.json")
            layers = polygraphy(python, file, folder, *every_tensor, "--load-outputs", "layers.json", "--fail-fast")
            print(f"\n{file}\n  layerproof                              {compare(f'onnxruntime={file}', folder)}")
            print(f"  Polygraphy, against PyTorch's output    {outputs}")
            print(f"  Polygraphy, against the right export    {layers}", flush=True)


if __name__ == "__main__":
    main()
