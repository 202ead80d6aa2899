"""`compare` and `record`: a ported model against its source."""

import contextlib
import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from layerproof.api.project import PathLike, Project
from layerproof.errors import LayerproofError
from layerproof.files import make_folder, shown
from layerproof.outputs import RECORDING, require_own
from layerproof.port.compare import compare_models
from layerproof.port.inputs import Input, load_inputs
from layerproof.port.mapfile import read_map
from layerproof.port.record import record_model
from layerproof.port.recording import Recording, open_recording, write_recording
from layerproof.port.remote import start_model
from layerproof.port.sides import ModelSpec, parse_side
from layerproof.port.tolerance import Values
from layerproof.report.ports import PortComparison
from layerproof.report.writing import require_own_comparison, write_comparison
from layerproof.runner.progress import Progress
from layerproof.targets.processes import scratch_folder

DEFAULT_COMPARISON = "layerproof-comparison"


@dataclass(frozen=True)
class Recorded:
    """What `record` returns."""

    path: Path
    calls: int  # of layers, in inference
    trained: bool


def compare(
    source: PathLike,
    port: str,
    *,
    inputs: Input | Iterable[Input] = (),
    train: bool = False,
    map_file: PathLike | None = None,
    output: PathLike | None = DEFAULT_COMPARISON,
    timeout: float | None = None,
    config: PathLike | None = None,
    progress: Progress | None = None,
) -> PortComparison:
    """Compare a ported model with its source, layer by layer.

    Args:
        source: `TARGET=FILE.py:FUNCTION`, where the function returns the loaded model; or a recording.
        port: `TARGET=FILE.py:FUNCTION`.
        inputs: Arrays, or `.npy` or `.npz` files, as the source takes them. A recording brings its own.
        train: Also compare training mode, gradients and state.
        map_file: A file of stated pairs and excuses.
        output: The folder for index.html and comparison.json, or None to write nothing.
        timeout: Seconds for loading a model, or for one pass through it.
        config: The configuration file, if not the nearest one.
        progress: Is told what is going on.

    Returns:
        The comparison. Its `equivalent` says whether the port passed, and `str()` of it is the command's text.
    """
    source_spec = parse_side(os.fspath(source))
    port_spec = _parse_model(port, "the port must run, so it cannot be a recording")
    arrays = load_inputs(inputs)
    stated = read_map(None if map_file is None else Path(map_file))
    progress = progress or Progress()
    _check_timeout(timeout)
    project = Project(config)
    [target] = project.targets([port_spec.target])
    with _scratch() as scratch, contextlib.ExitStack() as stack:
        if isinstance(source_spec, Path):
            recording = stack.enter_context(open_recording(source_spec))
            stored = [recording.load(number) for number in recording.index.inputs]
            if arrays and not (len(arrays) == len(stored) and all(map(np.array_equal, arrays, stored))):
                remedy = "Leave out --input, since a recording brings its own; or record again."
                raise LayerproofError("it was recorded on another input", place=shown(source_spec), remedy=remedy)
            if train and recording.index.training is None:
                remedy = "Leave out --train, or record again with it."
                raise LayerproofError("it holds no training step", place=shown(source_spec), remedy=remedy)
        if output is not None:
            require_own_comparison(Path(output))
            make_folder(Path(output))
        if isinstance(source_spec, ModelSpec):
            recording = _record(project, source_spec, arrays, train, scratch, timeout, progress)
        with start_model(port_spec, target, scratch / "port", timeout, progress) as model:
            comparison = compare_models(recording, model, stated, train, partial(progress.status, target.name))
    if output is not None:
        write_comparison(comparison, Path(output))
    return comparison


def record(
    side: str,
    *,
    inputs: Input | Iterable[Input],
    output: PathLike,
    train: bool | None = None,
    timeout: float | None = None,
    config: PathLike | None = None,
    progress: Progress | None = None,
) -> Recorded:
    """Store a model's layers, weights and activations in a file that can stand for it in `compare`.

    Args:
        side: `TARGET=FILE.py:FUNCTION`, where the function returns the loaded model.
        inputs: Arrays, or `.npy` or `.npz` files.
        output: The file to write.
        train: Whether to record a training step. If None, one is recorded if the model can take it on these inputs.
        timeout: Seconds for loading the model, or for one pass through it.
        config: The configuration file, if not the nearest one.
        progress: Is told what is going on.
    """
    spec = _parse_model(side, "this is a file, and not a model")
    arrays = load_inputs(inputs)
    path = Path(output)
    _check_timeout(timeout)
    if path.is_dir():
        raise LayerproofError("this is a folder", place=shown(path), remedy="Name a file, such as source.recording.")
    require_own([path], RECORDING)
    make_folder(path.parent)
    with _scratch() as scratch:
        recording = _record(Project(config), spec, arrays, train, scratch, timeout, progress or Progress())
        require_own([path], RECORDING)
        write_recording(recording, path)
    return Recorded(path, len(recording.index.evaluation.calls), recording.index.training is not None)


def _record(
    project: Project,
    spec: ModelSpec,
    inputs: Sequence[Values],
    train: bool | None,
    scratch: Path,
    timeout: float | None,
    progress: Progress,
) -> Recording:
    if not inputs:
        raise LayerproofError("no input is given", remedy="Save one with numpy.save, and pass it with --input.")
    [target] = project.targets([spec.target])
    with start_model(spec, target, scratch / "source", timeout, progress) as model:
        progress.status(target.name, "recording its layers")
        return record_model(model, inputs, train, progress.announce)


def _parse_model(text: str, problem: str) -> ModelSpec:
    """Parse a side that must be a model. `problem` is the message for a file in its place."""
    side = parse_side(os.fspath(text))
    if isinstance(side, Path):
        problem = problem if side.is_file() else "this does not name a target, a file and a function"
        raise LayerproofError(problem, place=os.fspath(text), remedy="Write TARGET=FILE.py:FUNCTION.")
    return side


def _check_timeout(timeout: float | None) -> None:
    if timeout is not None and not timeout > 0:
        raise LayerproofError(f"the timeout cannot be {timeout}", remedy="Give a number of seconds above 0.")


@contextlib.contextmanager
def _scratch() -> Iterator[Path]:
    with scratch_folder() as scratch:
        try:
            yield scratch
        except OSError as error:
            remedy = "Free some space, set TMPDIR to another folder, or use a smaller batch."
            raise LayerproofError(f"cannot keep the tensors: {error}", place=str(scratch), remedy=remedy) from None
