"""A worker's answers, checked. Anything that the protocol does not allow is a `ProtocolError`."""

import itertools
import math
import operator
import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Annotated, Any, Literal, TypeVar

import numpy as np
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError
from typing_extensions import TypedDict  # before Python 3.12, pydantic refuses that of `typing`

from layerproof import limits
from layerproof.catalogue.dtypes import Array
from layerproof.catalogue.instance import Instance, Observable
from layerproof.results.records import Unavailable
from layerproof.results.reply import Observation, Problem, Reply
from layerproof.scrubbing import without_secrets
from layerproof.targets.frames import ProtocolError
from layerproof.targets.requests import RequestedProbe, requested_probes, wire_type

PROTOCOL = 1
_MAX_MESSAGE_LENGTH = 2000
_MAX_SECONDS = 10**9
_LAYOUT_ROW = operator.itemgetter("probe", "dtype", "shape")
_WIRE_TYPES = {name: np.dtype(name) for name in ("<f4", "<f8")}
# What changes from run to run: colours, clock times, addresses in memory, and where packages are installed.
_UNSTABLE = re.compile(
    r"\x1b\[[0-9;]*m|\[\d\d:\d\d:\d\d\] ?|(?<=0x)[0-9a-fA-F]{6,}"
    r"|(?<![^\s\"'(])[^\s\"'(]+/(?:site-packages|node_modules)/"
)


_Scrubbed = Annotated[str, AfterValidator(without_secrets)]


class _Message(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class Greeting(_Message):
    protocol: int
    version: _Scrubbed = ""
    versions: dict[str, _Scrubbed] = {}
    platform: _Scrubbed = ""
    operations: tuple[str, ...] = ("run",)
    features: tuple[str, ...] = ()
    unavailable: Unavailable | None = None


def _not_empty(text: str) -> str:
    """Pydantic's own `min_length` refuses a lone surrogate, which a message gets from a path that is no UTF-8."""
    if not text:
        raise ValueError("it is empty")
    return text


class _Problem(_Message):
    kind: Literal["error", "unsupported", "not_implemented", "broken"]
    message: Annotated[_Scrubbed, AfterValidator(_not_empty)]
    step: Annotated[int, Field(ge=0)] | None = None


class _Tensor(TypedDict):
    probe: int
    dtype: str
    shape: Annotated[tuple[Annotated[int, Field(ge=0, lt=2**31)], ...], Field(max_length=limits.TENSOR_RANK)]


class _Answer(_Message):
    tensors: tuple[_Tensor, ...] = ()
    missing: tuple[int, ...] = ()
    unobserved: dict[Observable, _Scrubbed] = {}
    problem: _Problem | None = None
    spelling: str = ""


class Line(_Message):
    """Code to run; or, with `probe`, the expression whose value that probe observes."""

    code: str
    step: int | None = None
    probe: int | None = None


class Listing(_Message):
    language: str = ""
    lines: tuple[Line, ...] = ()
    problem: _Problem | None = None


M = TypeVar("M", bound=_Message)


def parse(kind: type[M], header: dict[str, Any]) -> M:
    try:
        return kind.model_validate(header)
    except ValidationError as error:
        first = error.errors()[0]
        raise ProtocolError(f"the reply's `{'.'.join(map(str, first['loc']))}` is wrong: {first['msg']}") from None


def stable(message: str) -> str:
    """Return a message without secrets and without what changes from run to run."""
    text = _UNSTABLE.sub("", without_secrets(message)[: 4 * _MAX_MESSAGE_LENGTH]).strip()[:_MAX_MESSAGE_LENGTH]
    return text.encode(errors="replace").decode()


TensorLayout = tuple[tuple[int, str, tuple[int, ...]], ...]  # each tensor's probe, dtype and shape


class PackedObservations(Mapping[int, Observation | None]):
    """A reply's tensors by probe, held as one array. It is split only when a tensor is looked up."""

    def __init__(self, layout: TensorLayout, flat: Array, missing: tuple[int, ...]) -> None:
        self.layout = layout
        self.flat = flat
        self.missing = missing  # the gradients that the framework did not produce

    @cached_property
    def _by_probe(self) -> dict[int, Observation | None]:
        observations: dict[int, Observation | None] = dict.fromkeys(self.missing)
        start = 0
        for probe, dtype, shape in self.layout:
            end = start + math.prod(shape)
            observations[probe] = Observation(dtype, self.flat[start:end].reshape(shape))
            start = end
        return observations

    def __getitem__(self, probe: int) -> Observation | None:
        return self._by_probe[probe]

    def __iter__(self) -> Iterator[int]:
        return iter(self._by_probe)

    def __len__(self) -> int:
        return len(self.layout) + len(set(self.missing))


def seconds_in(header: dict[str, Any]) -> float | None:
    """Return how long the instance took by the worker's own clock, if it says so."""
    seconds = header.get("seconds")
    return float(seconds) if isinstance(seconds, int | float) and 0 <= seconds < _MAX_SECONDS else None


def decode_reply(header: dict[str, Any], payload: bytes, instance: Instance) -> Reply:
    """Return the checked reply to an instance."""
    return parse_reply(header, payload, requested_probes(instance))


def parse_reply(header: dict[str, Any], payload: bytes, probes: Sequence[RequestedProbe]) -> Reply:
    """Return the checked reply to a request for these probes."""
    answer = parse(_Answer, header)
    layout = tuple(map(_LAYOUT_ROW, answer.tensors))
    answered, runs = _check_layout(layout, answer.missing)
    flat = _values(runs, payload)
    if unknown := answered - set(range(len(probes))):
        raise ProtocolError(f"the reply answers probe {min(unknown)}, which was not asked for")
    problem = None
    if answer.problem is not None:
        problem = Problem(answer.problem.kind, stable(answer.problem.message), answer.problem.step)
    elif all(probe.optional or probe.kind in answer.unobserved for probe in probes):
        problem = Problem("unsupported", "; ".join(answer.unobserved.values()))  # what was never seen must not pass
    if len(answered) < len(probes):
        _require_complete(probes, answered, answer, problem)
    unobserved = {str(kind): why for kind, why in answer.unobserved.items()}
    return Reply(PackedObservations(layout, flat, answer.missing), unobserved, problem, answer.spelling)


@lru_cache(256)  # neighbouring instances have the same
def _check_layout(layout: TensorLayout, missing: tuple[int, ...]) -> tuple[frozenset[int], list[tuple[str, int]]]:
    """Return the probes that are answered, and the wire type and length of each run of values in the payload."""
    answered = set(missing)
    for probe, _, shape in layout:
        if probe in answered:
            raise ProtocolError(f"the reply answers probe {probe} twice")
        if math.prod(filter(None, shape)) > sys.maxsize // 8:
            raise ProtocolError(f"no tensor can have the shape {list(shape)}")
        answered.add(probe)
    runs = itertools.groupby(layout, key=lambda row: wire_type(row[1]))
    return frozenset(answered), [(wire, sum(math.prod(shape) for _, _, shape in rows)) for wire, rows in runs]


def _values(runs: Sequence[tuple[str, int]], payload: bytes) -> Array:
    """Return all values of a payload in a row, as float64."""
    needed = sum(count * _WIRE_TYPES[wire].itemsize for wire, count in runs)
    if needed != len(payload):
        raise ProtocolError(f"the reply's tensors need {needed} bytes, and its payload has {len(payload)}")
    parts = [np.empty(0)]
    offset = 0
    for wire, count in runs:
        parts.append(np.frombuffer(payload, _WIRE_TYPES[wire], count, offset))
        offset += parts[-1].nbytes
    with np.errstate(invalid="ignore"):  # a signalling NaN
        return np.concatenate(parts, dtype=np.float64)


def _require_complete(
    probes: Sequence[RequestedProbe], answered: frozenset[int], answer: _Answer, problem: Problem | None
) -> None:
    if problem is not None and (problem.kind != "error" or problem.step is None):
        return
    for index, probe in enumerate(probes):
        is_due = problem is None or probe.step < (problem.step or 0)
        if is_due and not (index in answered or probe.optional or probe.kind in answer.unobserved):
            raise ProtocolError(f"the reply lacks probe {index}: {probe.label}, of step {probe.step + 1}")
