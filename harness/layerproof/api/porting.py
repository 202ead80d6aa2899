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
from layerproof.port.added_rows import WithoutAddedRows
from layerproof.port.compare import Compared, compare_models, located_on
from layerproof.port.inputs import Input, InputSet, load_inputs
from layerproof.port.mapfile import read_map
from layerproof.port.record import record_model
from layerproof.port.recording import Recording, open_recording, write_recording
from layerproof.port.remote import RemoteModel, require_startable, start_model
from layerproof.port.sides import ModelSpec, check_side, parse_side
from layerproof.report.ports import PortComparison
from layerproof.report.writing import require_own_comparison, write_comparison
from layerproof.runner.progress import Progress
from layerproof.targets.processes import scratch_folder
from layerproof.targets.target import Target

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
    precision: bool = False,
    budget: float | None = None,
    vary: bool = True,
    map_file: PathLike | None = None,
    output: PathLike | None = DEFAULT_COMPARISON,
    timeout: float | None = None,
    config: PathLike | None = None,
    progress: Progress | None = None,
) -> PortComparison:
    """Compare a ported model with its source, layer by layer.

    Args:
        source: `TARGET=FILE.py:FUNCTION`, where the function returns the loaded model; `TARGET=FILE.onnx`; or a
            recording.
        port: `TARGET=FILE.py:FUNCTION`, or `TARGET=FILE.onnx`.
        inputs: Arrays or `.npy` files, in the order in which the source takes them; or mappings or `.npz` files, each
            a whole input by the names of the arguments. A recording brings its own.
        train: Also compare training mode, gradients and state.
        precision: The port is meant to have a lower precision. Rank the layers by what that costs.
        budget: The relative error that the outputs may have, in place of rounding's bound. It implies `precision`.
        vary: Also compare the outputs on other batch sizes, lengths and padding.
        map_file: A file of stated pairs and excuses.
        output: The folder for index.html and comparison.json, or None to write nothing.
        timeout: Seconds for loading a model, or for one pass through it.
        config: The configuration file, if not the nearest one.
        progress: Is told what is going on.

    Returns:
        The comparison. Its `equivalent` says whether the port passed, and `str()` of it is the command's text.
    """
    source_spec = parse_side(os.fspath(source))
    port_spec = _parse_model(port, "the port must run, so it needs a target and cannot be a recording")
    input_sets = load_inputs(inputs)
    stated = read_map(None if map_file is None else Path(map_file))
    progress = progress or Progress()
    _check_timeout(timeout)
    if budget is not None and not 0 < budget < 1:
        remedy = "Give a relative error between 0 and 1, such as 0.01."
        raise LayerproofError(f"the budget cannot be {budget}", remedy=remedy)
    precision = precision or budget is not None
    project = Project(config)
    [target] = project.targets([port_spec.target])
    check_side(port_spec, target, train)
    if isinstance(source_spec, ModelSpec):
        _source_target(project, source_spec, input_sets, train)
    with _scratch() as scratch, contextlib.ExitStack() as stack:
        if isinstance(source_spec, Path):
            recording = stack.enter_context(open_recording(source_spec))
            if not all(_is_recorded(each, recording) for each in input_sets):
                remedy = "Leave out --input, since a recording brings its own; or record again."
                raise LayerproofError("it was recorded on another input", place=shown(source_spec), remedy=remedy)
            if train and recording.index.training is None:
                remedy = f"Leave out --train{', or record again with it' if recording.index.origin.trains else ''}."
                raise LayerproofError("it holds no training step", place=shown(source_spec), remedy=remedy)
        if output is not None:
            require_own_comparison(Path(output))
            make_folder(Path(output))

        def record_source(sets: Sequence[InputSet], folder: str, train: bool, vary: bool) -> Recording:
            assert isinstance(source_spec, ModelSpec)
            return _record(project, source_spec, sets, train, vary, scratch / folder, timeout, progress)

        def compare_with(recording: Recording, folder: str, train: bool) -> Compared:
            kind = partial(WithoutAddedRows, recording) if stated.content.ignore.added_rows else RemoteModel
            with start_model(port_spec, target, scratch / folder, timeout, progress, kind) as model:
                status = partial(progress.install, target.name)
                return compare_models(recording, model, stated, train, status, precision, budget)

        if isinstance(source_spec, ModelSpec):
            require_startable(target, progress)
            recording = record_source(input_sets, "source", train, vary)
        if not vary:
            recording = recording.without_varied_runs()
        comparison, differing = compare_with(recording, "port", train)
        if differing and isinstance(source_spec, ModelSpec):
            names = recording.index.input_names if recording.index.by_name else ()
            other = InputSet([recording.load(number) for number in differing.inputs], names)
            located, _ = compare_with(record_source([other], "source again", False, False), "port again", False)
            comparison = located_on(differing.title, located, comparison)
    if output is not None:
        write_comparison(comparison, Path(output))
    return comparison


def record(
    side: str,
    *,
    inputs: Input | Iterable[Input],
    output: PathLike,
    train: bool | None = None,
    vary: bool = True,
    timeout: float | None = None,
    config: PathLike | None = None,
    progress: Progress | None = None,
) -> Recorded:
    """Store a model's layers, weights and activations in a file that can stand for it in `compare`.

    Args:
        side: `TARGET=FILE.py:FUNCTION`, where the function returns the loaded model; or `TARGET=FILE.onnx`.
        inputs: As for `compare`.
        output: The file to write.
        train: Whether to record a training step. If None, one is recorded if the model can take it on these inputs.
        vary: Also record the outputs on other batch sizes, lengths and padding.
        timeout: Seconds for loading the model, or for one pass through it.
        config: The configuration file, if not the nearest one.
        progress: Is told what is going on.
    """
    spec = _parse_model(side, "this is a file, and not a model")
    input_sets = load_inputs(inputs)
    path = Path(output)
    _check_timeout(timeout)
    if path.is_dir():
        raise LayerproofError("this is a folder", place=shown(path), remedy="Name a file, such as source.recording.")
    require_own([path], RECORDING)
    make_folder(path.parent)
    with _scratch() as scratch:
        recording = _record(
            Project(config), spec, input_sets, train, vary, scratch / "source", timeout, progress or Progress()
        )
        require_own([path], RECORDING)
        write_recording(recording, path)
    return Recorded(path, len(recording.index.evaluation.calls), recording.index.training is not None)


def _record(
    project: Project,
    spec: ModelSpec,
    inputs: Sequence[InputSet],
    train: bool | None,
    vary: bool,
    scratch: Path,
    timeout: float | None,
    progress: Progress,
) -> Recording:
    target = _source_target(project, spec, inputs, train)
    with start_model(spec, target, scratch, timeout, progress) as model:
        progress.status(target.name, "recording its layers")
        return record_model(model, inputs, train if model.origin.trains else False, vary, progress.announce)


def _source_target(project: Project, spec: ModelSpec, inputs: Sequence[InputSet], train: bool | None) -> Target:
    """Return the target of a source, unless it cannot be recorded as asked."""
    [target] = project.targets([spec.target])
    check_side(spec, target, train)
    if not inputs:
        raise LayerproofError("no input is given", remedy="Save one with numpy.save, and pass it with --input.")
    return target


def _is_recorded(given: InputSet, recording: Recording) -> bool:
    index = recording.index
    arrays = given.ordered(index.input_names).arrays if given.names and index.by_name else given.arrays
    recorded = [index.inputs, *(run.inputs for run in index.runs if not run.varied)]
    return any(len(x) == len(arrays) and all(map(np.array_equal, arrays, map(recording.load, x))) for x in recorded)


def _parse_model(text: str, problem: str) -> ModelSpec:
    """Parse a side that must be a model. `problem` is the message for a file in its place."""
    side = parse_side(os.fspath(text))
    if isinstance(side, Path):
        problem = problem if side.is_file() else "this does not name a target, a file and a function"
        remedy = "Write TARGET=FILE.py:FUNCTION, or onnxruntime=FILE.onnx."
        raise LayerproofError(problem, place=os.fspath(text), remedy=remedy)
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
