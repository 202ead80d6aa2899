"""How grave a failure is, and how large its error."""

from layerproof.results.records import Result, WrongTensor
from layerproof.results.traits import Facts, is_extreme
from layerproof.results.verdicts import RED

# The gravest first.
SEVERITIES = {
    "wrong": "silently wrong on ordinary input",
    "crash": "crash or hang",
    "exception": "exception on valid input",
    "extreme": "fault at extreme values",
    "precision": "lost precision",
    "intended": "intended behaviour",
}
_LARGEST_LOST_PRECISION = 1e-5  # as a relative error


def gravity(severity: str) -> int:
    """Return a key that sorts the gravest first, and what has no severity last."""
    return list(SEVERITIES).index(severity) if severity in SEVERITIES else len(SEVERITIES)


def severity_of(result: Result, facts: Facts) -> str:
    """Return the key in `SEVERITIES` of a result whose instance has these facts, or "" if it is no failure."""
    if result.verdict not in RED:
        return ""
    if result.intended:
        return "intended"
    if result.verdict in ("crash", "timeout"):
        return "crash"
    if result.verdict == "imprecise":
        return "precision"
    if is_extreme(result, facts):
        return "extreme"
    if result.verdict == "error":
        return "exception"
    wrong = [tensor for part in result.parts for tensor in part.wrong]
    return "precision" if wrong and not result.stops and all(map(_is_nearly_right, wrong)) else "wrong"


def _is_nearly_right(tensor: WrongTensor) -> bool:
    return tensor.kind == "value" and not tensor.not_finite and tensor.error < _LARGEST_LOST_PRECISION


def error_of(result: Result) -> str:
    """Say how large the first wrong tensor's error is, as in "output: 0 instead of 1.31 (6 of 30 values wrong)"."""
    if (mismatch := result.mismatch) is None:
        return ""
    expected, actual = mismatch.expected, mismatch.actual
    if mismatch.kind != "value" or not mismatch.wrong or expected is None or actual is None:
        return f"{mismatch.tensor}: {mismatch.text}"
    worst = f"{actual:.4g} instead of {expected:.4g}".replace("nan", "NaN")
    if abs(actual - expected) < abs(expected) / 100:
        worst = f"a relative error of {abs(actual / expected - 1):.2g}"
    share = f" ({mismatch.wrong:,} of {mismatch.total:,} values wrong)" if mismatch.total > 1 else ""
    tensors = [tensor for part in result.parts for tensor in part.wrong]
    graver = [tensor.tensor for tensor in tensors if not _is_nearly_right(tensor)]
    more = f", and a larger one in the {graver[0]}" if graver and mismatch.tensor not in graver else ""
    return f"{mismatch.tensor}: {worst}{share}{more}"
