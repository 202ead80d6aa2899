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
from layerproof.port.capturing import capture
from layerproof.port.comparing import compare_to
from layerproof.port.inputs import Input, load_inputs
from layerproof.port.mapfile import read_map
from layerproof.port.noise import Values
from layerproof.port.outcome import Comparison
from layerproof.port.page import require_own_comparison, write_comparison
from layerproof.port.recording import Recording, open_archive, read_recording, write_recording
from layerproof.port.sides import Named, parse_side, started
from layerproof.runner.progress import Progress
from layerproof.targets.scratch import scratch_folder

DEFAULT_COMPARISON = "layerproof-comparison"


@dataclass(frozen=True)
class Recorded:
    path: Path
    calls: int  # of layers, in inference
    trained: bool


@dataclass(frozen=True)
class _Work:
    project: Project
    scratch: Path
    timeout: float | None
    progress: Progress

    def capture(self, side: Named, inputs: Sequence[Values], train: bool | None) -> Recording:
        if not inputs:
            raise LayerproofError("no input is given", remedy="Save one with numpy.save, and pass it with --input.")
        [target] = self.project.targets([side.target])
        with started(side, target, self.scratch / "source", self.timeout, self.progress) as live:
            self.progress.status(target.name, "recording its layers")
            return capture(live, inputs, train, self.progress.announce)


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
) -> Comparison:
    """Compare two models layer by layer, and write the report to the folder `output` unless that is None.

    Each side is `TARGET=FILE.py:FUNCTION`; the source may be a recording instead. `inputs` are arrays or `.npy` files,
    as the source takes them. The result's `equivalent` says whether the port passed, and `str()` of it is the text.
    """
    ours, theirs = parse_side(os.fspath(source)), _running(port, "the port must run, so it cannot be a recording")
    arrays, stated = load_inputs(inputs), read_map(None if map_file is None else Path(map_file))
    with _working(config, timeout, progress) as work, contextlib.ExitStack() as stack:
        [target] = work.project.targets([theirs.target])
        if isinstance(ours, Path):
            recording = read_recording(stack.enter_context(open_archive(ours)), ours)
            _require_fitting(recording, ours, arrays, train)
        if output is not None:
            require_own_comparison(Path(output))
            make_folder(Path(output))
        if isinstance(ours, Named):
            recording = work.capture(ours, arrays, train)
        with started(theirs, target, work.scratch / "port", timeout, work.progress) as live:
            comparison = compare_to(recording, live, stated, train, partial(work.progress.status, target.name))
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
    """Store a model's layers, weights and activations in the file `output`, which can stand for it in `compare`.

    With `train` None, a training step is recorded too if the model can take one on this input.
    """
    named, arrays, path = _running(side, "this is a file, and not a model"), load_inputs(inputs), Path(output)
    if path.is_dir():
        raise LayerproofError("this is a folder", place=shown(path), remedy="Name a file, such as source.recording.")
    require_own([path], RECORDING)
    make_folder(path.parent)
    with _working(config, timeout, progress) as work:
        recording = work.capture(named, arrays, train)
        require_own([path], RECORDING)
        write_recording(recording, path)
    return Recorded(path, len(recording.index.evaluation.calls), recording.index.training is not None)


def _running(text: str, problem: str) -> Named:
    side = parse_side(os.fspath(text))
    if isinstance(side, Path):
        problem = problem if side.is_file() else "this does not name a target, a file and a function"
        raise LayerproofError(problem, place=os.fspath(text), remedy="Write TARGET=FILE.py:FUNCTION.")
    return side


def _require_fitting(recording: Recording, path: Path, arrays: Sequence[Values], train: bool) -> None:
    stored = [recording.load(number) for number in recording.index.inputs]
    if arrays and not (len(arrays) == len(stored) and all(map(np.array_equal, arrays, stored))):
        remedy = "Leave out --input, since a recording brings its own; or record again."
        raise LayerproofError("it was recorded on another input", place=shown(path), remedy=remedy)
    if train and recording.index.training is None:
        remedy = "Leave out --train, or record again with it."
        raise LayerproofError("it holds no training step", place=shown(path), remedy=remedy)


@contextlib.contextmanager
def _working(config: PathLike | None, timeout: float | None, progress: Progress | None) -> Iterator[_Work]:
    if timeout is not None and not timeout > 0:
        raise LayerproofError(f"the timeout cannot be {timeout}", remedy="Give a number of seconds above 0.")
    with scratch_folder() as scratch:
        try:
            yield _Work(Project(config), scratch, timeout, progress or Progress())
        except OSError as error:
            remedy = "Free some space, set TMPDIR to another folder, or use a smaller batch."
            raise LayerproofError(f"cannot keep the tensors: {error}", place=str(scratch), remedy=remedy) from None
