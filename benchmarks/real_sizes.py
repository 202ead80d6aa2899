"""Checking layers of real size on torch: beside NumPy, beside a tenth of the size, and with a fault to find."""

import json
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks import numpy_layers
from benchmarks.measuring import Ratio, Watched, watch
from layerproof import api
from layerproof.catalogue.steps import Backward
from layerproof.results.storage import load_run
from layerproof.results.verdicts import GREEN

_MOST_GIGABYTES = 4.0
_FAULTY = Path(__file__).parent / "faulty_torch"


class Layer(NamedTuple):
    options: dict[str, Any]
    shape: list[int]
    tenth: tuple[dict[str, Any], list[int]]  # the options and shape at which its largest array is a tenth as large
    in_numpy: Callable[..., object] | None
    cause: str | None  # of the fault that `faulty_torch` gives it, if that is a known one


_CONV = {"filters": 64, "kernel": 3, "padding": 1}
LAYERS = {
    "dense": Layer({"units": 3072}, [128, 768], ({"units": 307}, [128, 768]), numpy_layers.dense, None),
    "conv": Layer(_CONV, [8, 64, 56, 56], (_CONV, [8, 64, 18, 18]), numpy_layers.conv, "kernel_flipped"),
    "attention": Layer({}, [1, 8, 1024, 64], ({}, [1, 8, 324, 64]), numpy_layers.attention, None),
    "layer_norm": Layer({}, [4, 512, 4096], ({}, [4, 51, 4096]), numpy_layers.layer_norm, "variance_term_dropped"),
    "batch_norm": Layer({}, [32, 64, 32, 32], ({}, [32, 64, 10, 10]), None, "variance_term_dropped"),
}


def real_sizes(folder: Path, kinds: list[str] | None) -> Iterator[Ratio]:
    """Each run has nothing cached, and counts all its processes. That of a tiny instance stands for start-up."""
    (folder / "layerproof.toml").write_text(
        f'[targets.faulty]\nbase = "torch"\nenv = {{ PYTHONPATH = {json.dumps(str(_FAULTY))} }}'
    )
    api.install_targets(["torch"])
    start_up = _run(_write_case(folder, "dense", {"units": 2}, [2, 2]), "torch").cpu
    for kind in kinds or LAYERS:
        layer = LAYERS[kind]
        name = f"{kind} on {layer.shape}"
        tenth = _run(_write_case(folder, kind, *layer.tenth), "torch")
        case = _write_case(folder, kind, layer.options, layer.shape)
        passing, failing = _run(case, "torch"), _run(case, "faulty", layer.cause)
        checked = passing.cpu - start_up
        if layer.in_numpy:
            yield Ratio(f"{name}, beside NumPy", "CPU s", _time_in_numpy(case, layer.in_numpy), checked, 100)
        yield Ratio(f"{name}: memory", "GB", _MOST_GIGABYTES, max(passing.gigabytes, failing.gigabytes), 1)
        remark = f"The cause: {layer.cause or 'none, for a dropped tile, and the error is described'}."
        yield Ratio(f"{name}: failing beside passing", "CPU s", checked, failing.cpu - start_up, 3, remark=remark)
        remark = f"With the start-up of {start_up:.1f} CPU s."
        yield Ratio(f"{name}, beside a tenth: time", "CPU s", tenth.cpu, passing.cpu, 11, remark=remark)
        yield Ratio(f"{name}, beside a tenth: memory", "GB", tenth.gigabytes, passing.gigabytes, 11)


def _write_case(folder: Path, kind: str, options: dict[str, Any], shape: list[int]) -> Path:
    """Its matrix gives the instance an id by which it is selected without its repeats on further routes."""
    case = {
        "title": kind,
        "matrix": {"dtype": ["float32"]},
        "dtype": "$dtype",
        "model": {kind: options},
        "inputs": {"x": {"shape": shape}},
    }
    path = folder / f"{kind}.yaml"
    path.write_text(json.dumps({**case, "steps": ["forward", "backward"]}))
    return path


def _run(case: Path, target: str, cause: str | None = None) -> Watched:
    """A run that ends otherwise than it should must not count as fast."""
    with tempfile.TemporaryDirectory() as cache:
        command = [
            "env",
            f"LAYERPROOF_EXPECTED={cache}",
            sys.executable,
            "-m",
            "layerproof",
            "run",
            f"{case}[dtype=float32]",
        ]
        watched = watch([*command, "-t", target], case.parent)
    [result] = load_run(case.parent / "layerproof-report").results
    is_as_due = (result.verdict, result.cause) == ("fail", cause) if target == "faulty" else result.verdict in GREEN
    if not is_as_due:
        raise RuntimeError(f"{result.id} on {target} has the verdict {result.verdict}: {result.message}")
    return watched


def _time_in_numpy(case: Path, function: Callable[..., object]) -> float:
    """Return the least of five calls, so that neither cold memory nor other programs count."""
    [instance] = api.list_instances([str(case)])
    backward = instance.steps[-1]
    assert isinstance(backward, Backward)
    arrays = [tensor.array() for tensor in (*instance.inputs, *backward.upstreams.values(), *instance.weights)]
    times = []
    for _ in range(5):
        start = time.process_time()
        function(*arrays)
        times.append(time.process_time() - start)
    return min(times)
