"""What makes two results "the same failure", for grouping them and for the gate."""

import re

from layerproof.results.records import Result

_VARYING = (
    (
        re.compile(r"(?:[A-Za-z]:)?(?:[\w.~+-]*[/\\])+([\w.+-]+\.\w+)(?::\d+)*"),
        r"\1",
    ),  # a source file's folder and line
    (re.compile(r"[\[(](?:\s*(?:-?\d+|None|null|\?)?\s*,)*\s*(?:-?\d+|None|null|\?)\s*,?\s*[\])]"), "[N]"),  # a shape
    (re.compile(r"(?<![A-Za-z\d])\d+(?:\.\d+)?(?:e[-+]?\d+)?"), "N"),
    (re.compile(r"(?<=[a-z]{3})(?<!float)(?<!int)(?<!complex)\d+\b"), "N"),  # a layer's number, but not a dtype's
    (re.compile(r"N(?:, ?N)+"), "N"),
    (re.compile(r"\s+"), " "),
)
_SYMPTOMS = {
    "value": "wrong values in the {role}",
    "shape": "a wrong shape in the {role}",
    "dtype": "a wrong dtype in the {role}",
    "missing": "a missing gradient",
    "expect": "a broken `expect`",
    "draw": "dropout that is not random at its rate",
}


def normalize_message(message: str) -> str:
    """A message's first line, without the numbers, shapes and paths that change from one instance to the next."""
    text = next(iter(message.strip().splitlines()), "")[:400]
    for pattern, replacement in _VARYING:
        text = pattern.sub(replacement, text)
    return text.strip()[:200]


def symptom(result: Result) -> str:
    """What went wrong, apart from why."""
    if result.mismatch is not None:
        if result.mismatch.kind == "draw" and not result.mismatch.tensor.startswith("number "):  # as dropout's do
            output = result.mismatch.role == "output"
            return "draws that do not follow the distribution" if output else "a biased gradient of draws"
        return _SYMPTOMS[result.mismatch.kind].format(role=result.mismatch.role)
    return "" if result.verdict in ("pass", "differs") else normalize_message(result.message)
