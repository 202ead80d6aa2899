"""The verdicts, and what each counts as."""

from collections.abc import Iterable
from typing import Literal, TypeVar, get_args

Verdict = Literal[
    "pass",
    "differs",
    "imprecise",
    "fail",
    "error",
    "crash",
    "timeout",
    "unsupported",
    "not_implemented",
    "broken",
    "inconclusive",
]
Status = Verdict | Literal["intended"]  # what a result is counted as
_Counted = TypeVar("_Counted", bound=Status)

# The gravest first.
MEANINGS: dict[Verdict, str] = {
    "broken": "The adapter raised or broke the protocol. This says nothing of the framework.",
    "fail": "A wrong value, shape or dtype, a missing gradient, or a broken expectation.",
    "crash": "The framework's process died on a valid case.",
    "timeout": "The framework hung on a valid case.",
    "error": "The framework raised on a valid case.",
    "imprecise": "Outside tolerance, with the error of a named weaker algorithm.",
    "differs": "Correct under the framework's own conventions, which are a hazard when porting.",
    "inconclusive": "The case is too ill-conditioned in this dtype to judge.",
    "not_implemented": "The adapter lacks the feature.",
    "unsupported": "The framework has no such feature.",
    "pass": "Agrees with the reference.",
}
BY_SEVERITY = tuple(MEANINGS)
RED = frozenset({"imprecise", "fail", "error", "crash", "timeout"})
GREEN = frozenset({"pass", "differs"})


def verdicts_in(counts: Iterable[Iterable[_Counted]]) -> list[_Counted]:
    """The columns that a table of these counts needs: green, then red, then the rest."""
    order = (*get_args(Verdict), "intended")
    return sorted({verdict for counted in counts for verdict in counted}, key=order.index)
