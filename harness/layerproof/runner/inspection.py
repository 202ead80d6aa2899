"""Checking an adapter against the protocol, for `layerproof targets test`."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np

from layerproof import locations
from layerproof.catalogue.case_files import CaseFiles
from layerproof.errors import LayerproofError
from layerproof.results.reply import Reply
from layerproof.results.verdicts import GREEN, RED
from layerproof.runner.cache import Cache
from layerproof.runner.entries import Entry, EntryReader
from layerproof.runner.session import Judgement, Session

_ADVICE = {
    "broken": "See docs/protocol.md for what a reply must hold.",
    "crash": "Catch the framework's exceptions and answer with a `problem` of kind `error`.",
    "timeout": "Answer each request with one frame, and flush it.",
}
_DISTRIBUTIONS = (
    "probability/normal[regime=usual,method=log_prob,dtype=float32]",
    "probability/normal[regime=usual,method=cdf,dtype=float64]",
    "probability/sample_gradients[family=normal,dtype=float32]",
)
_WHOSE = "If the framework is right in its own API, the adapter mistranslates this or a convention is undeclared."


@dataclass(frozen=True)
class Verification:
    subject: str
    outcome: Literal["ok", "note", "wrong"]
    details: str = ""


def inspect_adapter(session: Session) -> Iterator[Verification]:
    """Run a few instances, and yield what each shows about the adapter."""
    greeting = session.worker.greeting
    seen = ", ".join(f"{name} {version}" for name, version in greeting.versions.items())
    if greeting.version and seen:
        yield Verification("start", "ok", f"protocol {greeting.protocol}; {seen}")
    else:
        yield Verification("start", "wrong", "The greeting must give `version` and `versions`.")
    green = []
    for entry, judgement in _run_samples(session):
        verdict = judgement.result.verdict
        text = f"{verdict}: {judgement.result.message}".removesuffix(": ")
        if verdict in GREEN:
            green.append((entry, judgement))
        if verdict in RED or verdict == "broken":
            yield Verification(entry.id, "wrong", f"{text}\n{_ADVICE.get(verdict, _WHOSE)}")
        else:
            yield Verification(entry.id, "ok" if verdict in GREEN else "note", text)
    if not green:
        yield Verification("coverage", "wrong", "None of these instances ran to a green verdict.")
        return
    entry, first = green[0]
    yield _repeat(first.reply, session.run(entry).reply)
    yield _script(session, entry, first)


def _run_samples(session: Session) -> Iterator[tuple[Entry, Judgement]]:
    """Run the `smoke` cases. A library of distributions has none of their layers, and is tried on what it has."""
    for words in ["smoke"], _DISTRIBUTIONS:
        with Cache.of_user() as cache:
            entries = CaseFiles([locations.CASES]).choose(EntryReader(cache).read, words, (), ()).instances
        judgements = {entry: session.run(entry) for entry in entries}
        yield from judgements.items()
        if any(judgement.result.verdict != "unsupported" for judgement in judgements.values()):
            return


def _repeat(first: Reply, second: Reply) -> Verification:
    if second.problem is not None and first.problem is None:
        found = f"The same instance later gave `{second.problem.kind}`: {second.problem.message}"
        return Verification("repeat", "wrong", f"{found}\nKeep nothing from one request to the next.")
    if not _same_numbers(first, second):
        return Verification(
            "repeat", "wrong", "The same instance gave other numbers later. Build a new model each time."
        )
    return Verification("repeat", "ok", "the same instance gives the same numbers again")


def _same_numbers(first: Reply, second: Reply) -> bool:
    return first.observations.keys() == second.observations.keys() and all(
        one and (other := second.observations[probe]) and np.array_equal(one.values, other.values, equal_nan=True)
        for probe, one in first.observations.items()
    )


def _script(session: Session, entry: Entry, judgement: Judgement) -> Verification:
    if "script" not in session.worker.greeting.operations:
        return Verification("script", "note", "not declared, so `repro` is not available")
    try:
        session.script(entry, judgement)
        listed = {line.probe for line in session.worker.listing(entry.instance()).lines}
    except LayerproofError as error:
        return Verification("script", "wrong", str(error))
    if unlisted := judgement.reply.observations.keys() - listed:
        return Verification("script", "wrong", f"`run` observes probe {min(unlisted)}, and the script does not.")
    return Verification("script", "ok", "it observes all that `run` does")
