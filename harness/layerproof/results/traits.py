"""What sets an instance apart from the everyday use of its layers, read from the facts that a run stores."""

import math
from collections.abc import Mapping

from layerproof.results.records import Result

Facts = Mapping[str, tuple[str, ...]]  # each key and value read as "KEY is VALUE"

DATA = "the data"
CHANGED_OPTIONS = "a changed option"
# The values of `DATA`. The first are extreme in themselves, the others where they lead to an overflow or an underflow.
NOT_FINITE = "NaN or infinite values"
HUGE = "very large values"
TINY = "values very near 0 or 1"
NO_EPSILON = "an epsilon of 0"
LARGE = "large values"
EDGES = "values of exactly 0 or 1"
_EXTREME = (NOT_FINITE, HUGE, TINY, NO_EPSILON)
KINDS_OF_DATA = (*_EXTREME, LARGE, EDGES)
ORDINARY = "ordinary"  # none of those
_SMALLEST_ORDINARY_RESULT = 1e-6

# For each fact, the values that are worth a mention.
_UNUSUAL = {
    "the dtype": ("float64", "float16", "bfloat16", "mixed float16", "mixed bfloat16"),
    "the batch size": ("1",),
    "the channel axis": ("not the last",),
    "the class axis": ("not the last",),
    "the normalized part": ("not the trailing axes",),
    "the stride": ("above 1",),
    "the dilation": ("above 1",),
    "the padding": ("uneven",),
    "`grad`": ("accumulate", "none for every tensor"),
    "`reload`": ("used",),
    "`compile`": ("used",),
    "`checkpoint`": ("used",),
    "`trainable`": ("false",),
    "a layer": ("reused",),
}
_ALWAYS_MENTIONED = ("the optimizer", "`method`", "the inputs' view", "the upstream gradient's view")
_DERIVATIVE = "the derivative"
_PHRASES = {
    DATA: "{}",
    _DERIVATIVE: "{}",
    "the dtype": "{}",
    "the batch size": "a batch size of {}",
    "the channel axis": "a channel axis that is {}",
    "the class axis": "a class axis that is {}",
    "the normalized part": "normalized axes that are not the last",
    "the stride": "a stride {}",
    "the dilation": "a dilation {}",
    "the padding": "{} padding",
    "the optimizer": "the optimizer {}",
    "the inputs' view": "a {} view as the input",
    "the upstream gradient's view": "a {} view as the upstream gradient",
    "`reload`": "a saved and reloaded model",
    "`compile`": "a compiled model",
    "`checkpoint`": "gradient checkpointing",
    "a layer": "a layer that is used twice",
}
# How much rarer each trait makes an instance, where that is not 1.
_RARITY = {DATA: 5, _DERIVATIVE: 4, "the dtype": 2, "the optimizer": 0, "the channel axis": 0}


def traits_of(facts: Facts) -> dict[str, str]:
    """Return the facts that set an instance apart, the most telling first."""
    traits = {}
    if facts.get(DATA, (ORDINARY,)) != (ORDINARY,):
        traits[DATA] = facts[DATA][0]
    transforms = [name for title in facts.get(_DERIVATIVE, ()) for name in title.split(" of ")]
    if "`second_derivative`" in facts or len(transforms) > 1:
        traits[_DERIVATIVE] = "a second or higher derivative"
    elif transforms == ["jvp"]:
        traits[_DERIVATIVE] = "a forward-mode derivative"
    for key in (*facts.get(CHANGED_OPTIONS, ()), *_ALWAYS_MENTIONED):
        if len(facts.get(key, ())) == 1:
            traits[key] = facts[key][0]
    for key, unusual in _UNUSUAL.items():
        if found := [value for value in facts.get(key, ()) if value in unusual]:
            traits[key] = found[0]
    return traits


def phrase_of(key: str, value: str) -> str:
    """Return a trait as it follows "seen with"."""
    return _PHRASES[key].format(value) if key in _PHRASES else f"`{key.strip('`')}: {value}`"


def rarity(result: Result, facts: Facts) -> int:
    """Return a measure of how far a result's instance is from everyday use, which is 0."""
    return bool(result.route) + sum(_RARITY.get(key, 1) for key in traits_of(facts))


def is_extreme(result: Result, facts: Facts) -> bool:
    """Return whether a failure needs extreme data."""
    data = facts.get(DATA, ())
    if any(kind in _EXTREME for kind in data):
        return True
    mismatch = result.mismatch
    if mismatch is None or mismatch.expected is None or mismatch.actual is None:
        return False
    if not math.isfinite(mismatch.expected):
        return True
    is_out_of_range = not math.isfinite(mismatch.actual) or 0 < abs(mismatch.expected) < _SMALLEST_ORDINARY_RESULT
    return is_out_of_range and data != (ORDINARY,)  # an older run does not say what its data is
