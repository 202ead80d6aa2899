"""A worker's answers, checked. Anything that the protocol does not allow is a `ProtocolError`."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal, Self, TypeVar

import numpy as np
from numpy.typing import NDArray
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from layerproof import limits
from layerproof.catalogue.instance import Instance, Observable
from layerproof.results.records import Unavailable
from layerproof.results.reply import Observation, Problem, Reply
from layerproof.scrubbing import without_secrets
from layerproof.targets.frames import ProtocolError
from layerproof.targets.requests import wire_type

PROTOCOL = 1
_LONGEST_MESSAGE = 2000
_MOST_SECONDS = 10**9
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


class _Tensor(_Message):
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
    text = _UNSTABLE.sub("", without_secrets(message)[: 4 * _LONGEST_MESSAGE]).strip()[:_LONGEST_MESSAGE]
    return text.encode(errors="replace").decode()


@dataclass(frozen=True)
class Layout:
    """The tensors of a reply, as its header lists them."""

    tensors: list[dict[str, Any]]
    wire: np.dtype[Any] | None  # None if they travel in several types
    count: int  # of elements

    @classmethod
    def of(cls, tensors: Sequence[tuple[int, str, Sequence[int]]]) -> Self:
        listed = [{"probe": probe, "dtype": dtype, "shape": list(shape)} for probe, dtype, shape in tensors]
        first, *others = {wire_type(dtype) for _, dtype, _ in tensors}
        return cls(listed, None if others else _WIRE_TYPES[first], sum(math.prod(shape) for _, _, shape in tensors))


def plain_values(header: dict[str, Any], payload: bytes, layout: Layout) -> NDArray[Any] | None:
    """All values in a row, if the reply holds just these tensors and has nothing else to say."""
    said = header.get("problem"), header.get("missing", []), header.get("unobserved", {})
    if said != (None, [], {}) or not isinstance(header.get("spelling", ""), str):
        return None
    if layout.wire is None or header.get("tensors") != layout.tensors:
        return None
    return np.frombuffer(payload, layout.wire) if len(payload) == layout.count * layout.wire.itemsize else None


def seconds_in(header: dict[str, Any]) -> float | None:
    """How long the instance took by the worker's own clock, if it says so."""
    seconds = header.get("seconds")
    return float(seconds) if isinstance(seconds, int | float) and 0 <= seconds < _MOST_SECONDS else None


def decode_reply(header: dict[str, Any], payload: bytes, instance: Instance) -> Reply:
    answer = parse(_Answer, header)
    with np.errstate(invalid="ignore"):  # a signalling NaN
        observations = _observations(answer, payload)
    if unknown := observations.keys() - range(len(instance.probes)):
        raise ProtocolError(f"the reply answers probe {min(unknown)}, which was not asked for")
    problem = answer.problem and Problem(answer.problem.kind, stable(answer.problem.message), answer.problem.step)
    problem = problem or _nothing_observable(answer, instance)
    _require_complete(instance, observations, answer, problem)
    return Reply(observations, {str(kind): why for kind, why in answer.unobserved.items()}, problem, answer.spelling)


def _observations(answer: _Answer, payload: bytes) -> dict[int, Observation | None]:
    observations: dict[int, Observation | None] = dict.fromkeys(answer.missing)
    types = [_WIRE_TYPES[wire_type(tensor.dtype)] for tensor in answer.tensors]
    sizes = [math.prod(tensor.shape) * kind.itemsize for tensor, kind in zip(answer.tensors, types, strict=True)]
    if sum(sizes) != len(payload):
        raise ProtocolError(f"the reply's tensors need {sum(sizes)} bytes, and its payload has {len(payload)}")
    offset = 0
    for tensor, kind, size in zip(answer.tensors, types, sizes, strict=True):
        if tensor.probe in observations:
            raise ProtocolError(f"the reply answers probe {tensor.probe} twice")
        try:
            values = np.ndarray(tensor.shape, kind, payload, offset)
        except ValueError:
            raise ProtocolError(f"no tensor can have the shape {list(tensor.shape)}") from None
        observations[tensor.probe] = Observation(tensor.dtype, values.astype(np.float64))
        offset += size
    return observations


def _nothing_observable(answer: _Answer, instance: Instance) -> Problem | None:
    """A result that was never looked at must not pass."""
    if all(probe.optional or probe.kind in answer.unobserved for probe in instance.probes):
        return Problem("unsupported", "; ".join(answer.unobserved.values()))
    return None


def _require_complete(
    instance: Instance, observations: dict[int, Observation | None], answer: _Answer, problem: Problem | None
) -> None:
    if problem is not None and (problem.kind != "error" or problem.step is None):
        return
    for probe in instance.probes:
        due = problem is None or probe.step < (problem.step or 0)
        if due and not (probe.index in observations or probe.optional or probe.kind in answer.unobserved):
            where = instance.describe_step(probe.step, probe.kind)
            raise ProtocolError(f"the reply lacks probe {probe.index}: {probe.label} {where}")
