"""Error messages and symptoms without what varies from run to run, for grouping results and for the gate."""

import re

from layerproof.results.records import Result

_VARYING = (
    (re.compile(r"\b[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}\b"), "N"),  # a UUID
    (re.compile(r"(?:[A-Za-z]:)?(?:[\w.~+-]*[/\\])+([\w.+-]+\.\w+)(?::\d+)*"), r"\1"),  # a file's folder and line
    (re.compile(r"(?<![\w>)\]])(?:[A-Za-z]:)?(?:[/\\][\w.~+-]+){2,}[/\\]?"), "PATH"),
    (re.compile(r"(?<![A-Za-z])tmp[\w-]{4,}"), "TMP"),
    (re.compile(r"(?<![A-Za-z\d])(?=[A-Za-z]*\d[A-Za-z]*\d[A-Za-z]*\d)[A-Za-z\d]{16,}"), "N"),  # a hash or a token
    (re.compile(r"(?<![A-Za-z\d])(?=[a-f]*\d)[a-f\d]{7,}(?![A-Za-z\d.])"), "N"),  # a short hash
    (re.compile(r"[\[(](?:\s*(?:-?\d+|None|null|\?)?\s*,)*\s*(?:-?\d+|None|null|\?)\s*,?\s*[\])]"), "[N]"),  # a shape
    (re.compile(r"(?<![A-Za-z\d])\d+(?:\.\d+)?(?:e[-+]?\d+)?"), "N"),
    (re.compile(r"(?<=[a-z]{3})(?<!float)(?<!int)(?<!complex)\d+\b"), "N"),  # a layer's number, but not a dtype's
    (re.compile(r"N(?:, ?N)+"), "N"),
    (re.compile(r"\s+"), " "),
)
_EXCEPTION = re.compile(r"(?:\w+\.)*(\w*(?:Error|Exception)):\s*")
_DTYPE = re.compile(r"b?float\d+|u?int\d+|complex\d+|half|float|double")
_IDENTIFIER = re.compile(r"_*[A-Za-z]{2,}(?:_+[A-Za-z]{2,})+|_\w+|[A-Z]?[a-z]{2,}(?:[A-Z][a-z]{2,})+")
_FILLERS = {"a", "an", "the", "is", "are", "was", "be", "to", "of", "in", "on", "at", "for", "and", "but", "n"}
_SHARED_WORDS = 0.6  # of the shorter message
_SYMPTOMS = {
    "value": "wrong values in the {role}",
    "shape": "a wrong shape in the {role}",
    "dtype": "a wrong dtype in the {role}",
    "missing": "a missing gradient",
    "expect": "a broken `expect`",
    "draw": "dropout that is not random at its rate",
}


def normalize_message(message: str) -> str:
    """A message's first line, without the numbers, shapes, paths and temporary names that change from run to run."""
    text = next(iter(message.strip().splitlines()), "")[:400]
    for pattern, replacement in _VARYING:
        text = pattern.sub(replacement, text)
    return text.strip()[:200]


def same_error(first: str, second: str) -> bool:
    """Whether two normalized messages tell of one error, though they may be worded differently.

    They must have the same type of exception and share most of their words, and neither may name an operator or a
    dtype in the place of the other's.
    """
    (first_type, first_words), (second_type, second_words) = _parsed(first), _parsed(second)
    if first_type != second_type:
        return False
    if not first_words or not second_words:
        return first_words == second_words
    first_only = [word for key, word in first_words.items() if key not in second_words]
    second_only = [word for key, word in second_words.items() if key not in first_words]
    if any(map(_is_name, first_only)) and any(map(_is_name, second_only)):
        return False
    shared = len(first_words) - len(first_only)
    shorter, longer = sorted((len(first_words), len(second_words)))
    return shared >= _SHARED_WORDS * shorter and shared >= longer / 4


def _parsed(message: str) -> tuple[str, dict[str, str]]:
    """The type of exception, and the words that carry meaning, by their stems."""
    exception = _EXCEPTION.match(message)
    words = {}
    for word in re.findall(r"\w+", message[exception.end() :] if exception else message):
        key = word.lower()
        generated = re.search(r"\d", key) and not _DTYPE.fullmatch(key)
        if key not in _FILLERS and not generated:
            words[re.sub(r"(?<=\w{3})(ing|ed|es|e|s)$", "", key)] = word
    return exception[1] if exception else "", words


def _is_name(word: str) -> bool:
    return bool(_IDENTIFIER.fullmatch(word) or _DTYPE.fullmatch(word.lower()))


def symptom(result: Result) -> str:
    """What went wrong, apart from why."""
    if result.mismatch is not None:
        if result.mismatch.kind == "draw" and not result.mismatch.tensor.startswith("number "):  # as dropout's do
            output = result.mismatch.role == "output"
            return "draws that do not follow the distribution" if output else "a biased gradient of draws"
        return _SYMPTOMS[result.mismatch.kind].format(role=result.mismatch.role)
    return "" if result.verdict in ("pass", "differs") else normalize_message(result.message)
