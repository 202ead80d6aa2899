"""Whether two results of one instance are the same, for the gate, for `diff` and for telling flaky ones.

A failure is known by what was measured of it, not by its explanation, which a later layerproof may improve.
"""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from layerproof.results.records import Result, Stop, WrongTensor
from layerproof.results.signatures import normalize_message, same_error, symptom
from layerproof.results.verdicts import GREEN, RED, Verdict

_FAR = 4  # times the error
_FAR_IF_IMPRECISE = 10  # such an error is rounding, which another order of summation moves more
_LARGEST_ERROR = 1e6  # beyond it, one wrong value is as wrong as another
_FEW_ELEMENTS = 8
_WRONG_VALUES = {"fail", "imprecise"}
_KINDS = {
    "value": "wrong values",
    "shape": "a wrong shape",
    "dtype": "a wrong dtype",
    "missing": "no value",
    "expect": "a broken `expect`",
    "draw": "unlikely samples",
}
_STOPS = {"error": "an exception", "crash": "a crash", "timeout": "a timeout", "unsupported": "an unsupported step"}


@dataclass(frozen=True)
class Outcome:
    """As much of a result as should stay the same from run to run."""

    verdict: Verdict = "pass"
    cause: str = ""
    symptom: str = ""
    unobserved: tuple[str, ...] = ()
    conventions: tuple[str, ...] = ()  # as "name=choice"
    wrong: tuple[tuple[str, WrongTensor], ...] = ()  # by mode and tensor, as in "gradient of x in eval"
    stops: tuple[Stop, ...] = ()  # with normalized messages

    @classmethod
    def of(cls, result: Result) -> "Outcome":
        text = "" if result.cause or result.verdict == "inconclusive" else symptom(result)
        if text and result.wrong_tensors:
            text += f": {', '.join(result.wrong_tensors)}"
        return cls(
            verdict=result.verdict,
            cause=result.cause or "",
            symptom=text,
            unobserved=tuple(sorted(result.unobserved)) if result.verdict in RED | GREEN else (),
            conventions=tuple(sorted(result.conventions)) if result.verdict == "differs" else (),
            wrong=tuple(
                (part.label_of(tensor), tensor.model_copy(update={"tensor": ""}))
                for part in result.parts
                for tensor in part.wrong
            ),
            stops=() if result.verdict in GREEN else tuple(map(_normalized, result.stops)),
        )

    @classmethod
    def of_attempts(cls, result: Result) -> list["Outcome"]:
        """The result's own outcome, and that of the other attempt if it was flaky."""
        if result.flaky is None:
            return [cls.of(result)]
        other = result.model_copy(update={**dict(result.flaky), "wrong_tensors": ()})
        return [cls.of(result), cls.of(other)]

    @property
    def is_measured(self) -> bool:
        return bool(self.wrong or self.stops)

    @property
    def is_complete(self) -> bool:
        """False if it lacks what a change would show in, as an outcome of format 1 does."""
        if self.verdict == "differs":
            return bool(self.conventions) or "=" in self.cause
        return self.verdict not in RED or self.is_measured

    def matches(self, now: "Outcome") -> bool:
        """Whether a later result, `now`, is no change from this one."""
        if self.verdict in RED and now.verdict in RED:
            return not self.differences(now)
        if self.verdict != now.verdict:
            return False
        if self.verdict not in GREEN:  # why it is not judged is our own wording, and may change freely
            return not _stops_earlier(self, now)
        chosen_alike = self.conventions == now.conventions or not (self.conventions and now.conventions)
        return chosen_alike and (self.cause, self.unobserved) == (now.cause, now.unobserved)

    def differences(self, now: "Outcome") -> list[str]:
        """Each way in which the failure `now` is not this failure, in words that many instances can share."""
        if not (self.is_measured and now.is_measured):
            return [] if _alike_in_words(self, now) else ["it fails in another way"]
        found = [*_stop_differences(self.stops, now.stops), *_tensor_differences(self, now)]
        found += [f"the {kind} can no longer be observed" for kind in now.unobserved if kind not in self.unobserved]
        if not found and self.cause and not _share_a_cause(self, now) and not _errors_are_equal(self, now):
            found.append("the wrong values have changed")
        return found

    def __str__(self) -> str:
        unobserved = f"{' and '.join(self.unobserved)} not observed" if self.unobserved else ""
        details = ", ".join(self.conventions) or self.cause or self.symptom or unobserved
        return f"{self.verdict} ({details})" if details else self.verdict


def _normalized(stop: Stop) -> Stop:
    """Only an exception's message counts. Corrupted memory ends a process in whichever way it happens to."""
    return stop.model_copy(update={"message": normalize_message(stop.message) if stop.kind == "error" else ""})


def _alike_in_words(was: Outcome, now: Outcome) -> bool:
    """For failures of which one was stored without measurements. If only one was, two releases explained them."""
    two_releases = was.is_measured or now.is_measured
    if was.verdict != now.verdict and not (two_releases and {was.verdict, now.verdict} == _WRONG_VALUES):
        return False
    if not (was.cause or was.symptom):
        return True
    if was.verdict not in _WRONG_VALUES:
        return was.verdict != "error" or same_error(was.symptom, now.symptom)
    if was.cause and now.cause:
        return _share_a_cause(was, now)
    if was.cause or now.cause:
        return two_releases
    return was.symptom.partition(":")[0] == now.symptom.partition(":")[0] if two_releases else was == now


def _share_a_cause(was: Outcome, now: Outcome) -> bool:
    """The list of faults that fit may change. While one fits both, the wrong values are the same."""
    ours, theirs = ([set(part.split(" or ")) for part in side.cause.split(" + ")] for side in (was, now))
    return len(ours) == len(theirs) and all(one & other for one, other in zip(ours, theirs, strict=True))


def _errors_are_equal(was: Outcome, now: Outcome) -> bool:
    """To the two digits that are stored. Then only the explanation has changed."""
    later = dict(now.wrong)
    return all(
        math.isclose(tensor.error, later[name].error, rel_tol=0.1) for name, tensor in was.wrong if name in later
    )


def _stops_earlier(was: Outcome, now: Outcome) -> bool:
    """For an instance that is unsupported from some step on, the steps before which are judged."""
    before = {stop.separate: stop.step or 0 for stop in was.stops}
    if not any(before.values()):
        return False
    return not now.stops or any((stop.step or 0) < before.get(stop.separate, math.inf) for stop in now.stops)


def _stop_differences(was: tuple[Stop, ...], now: tuple[Stop, ...]) -> Iterator[str]:
    before, after = ({stop.separate: stop for stop in stops} for stops in (was, now))
    for run in dict.fromkeys([*after, *before]):
        old, new, where = before.get(run), after.get(run), f" in {run}" if run else ""
        if old is not None and new is None:
            yield f"{_STOPS[old.kind]}{where} is gone"
        elif new is not None and (old is None or old.kind != new.kind or not same_error(old.message, new.message)):
            yield f"it now ends in {_STOPS[new.kind]}{where}" + (f": {new.message}" if new.message else "")
        elif new is not None and old is not None and old.step != new.step:
            when = "an earlier" if (new.step or 0) < (old.step or 0) else "a later"
            yield f"{_STOPS[new.kind]}{where} comes at {when} step"
        else:
            continue
        if not run:  # which separate runs there are follows from this one
            return


def _tensor_differences(was: Outcome, now: Outcome) -> Iterator[str]:
    before, after = dict(was.wrong), dict(now.wrong)
    imprecise = was.verdict == now.verdict == "imprecise"

    def place(name: str, tensor: WrongTensor) -> tuple[str, int]:
        """The mode or separate run, and the step."""
        return name.rpartition(" in ")[2], tensor.step

    shared = {place(name, before[name]) for name in before.keys() & after.keys()}

    def only_in(ours: Mapping[str, WrongTensor], theirs: Mapping[str, WrongTensor]) -> list[str]:
        """Beside one that stays wrong, a tensor at the edge of its tolerance may come and go."""
        return [
            name
            for name, tensor in ours.items()
            if name not in theirs and not (tensor.marginal and (imprecise or place(name, tensor) in shared))
        ]

    appeared, vanished = only_in(after, before), only_in(before, after)
    if any(_stop_differences(was.stops, now.stops)):  # which is a change, and moves tensors from one run to another
        appeared = [name for name in appeared if _without_run(name) not in map(_without_run, before)]
        vanished = [name for name in vanished if _without_run(name) not in map(_without_run, after)]
    changes: dict[str, list[str]] = {"now also wrong": appeared}
    for name in before:
        if name in after and (change := _change_in(before[name], after[name], imprecise)):
            changes.setdefault(change, []).append(name)
    changes["no longer found wrong"] = vanished
    yield from (f"{change}: {', '.join(names)}" for change, names in changes.items() if names)


def _without_run(name: str) -> tuple[str, str]:
    """The tensor and the mode, with which a separate run's name begins."""
    tensor, _, run = name.rpartition(" in ")
    return tensor, run.partition(" ")[0]


def _change_in(was: WrongTensor, now: WrongTensor, imprecise: bool) -> str | None:
    if was.kind != now.kind:
        return f"{_KINDS[now.kind]} instead of {_KINDS[was.kind]}"
    if now.not_finite > _FAR * was.not_finite:
        return "far more NaN or infinity" if was.not_finite else "now NaN or infinite"
    if was.not_finite and not now.not_finite:
        return "finite, but still wrong"
    far = _FAR_IF_IMPRECISE if imprecise else _FAR
    before, after = min(was.error, _LARGEST_ERROR), min(now.error, _LARGEST_ERROR)
    if after > far * before:
        return "a far larger error"
    if after * far**2 < before:
        return "a far smaller error"
    if imprecise:
        return None
    if not was.marginal and now.wrong > _FAR * was.wrong + _FEW_ELEMENTS:
        return "far more wrong elements"
    if now.step != was.step and not (was.marginal and now.marginal):
        return f"wrong from {'an earlier' if now.step < was.step else 'a later'} step"
    return None
