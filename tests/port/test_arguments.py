"""Which argument of a model each named input goes to."""

import numpy as np
import pytest

from layerproof.errors import LayerproofError
from layerproof.port.inputs import Arguments, load_inputs

TOKENIZER = ["input_ids", "token_type_ids", "attention_mask"]


def arguments(signature):
    words = signature.split()
    named = [word for word in words if "*" not in word]
    required = [word for word in named if "=" not in word]
    return Arguments([word.rstrip("=") for word in named], required, "*args" in words, "**kwargs" in words)


@pytest.mark.parametrize(
    ("signature", "keys", "expected"),
    [
        ("input_ids= attention_mask= token_type_ids=", TOKENIZER, TOKENIZER),
        ("input_ids= attention_mask= **kwargs", TOKENIZER, TOKENIZER),
        ("**kwargs", TOKENIZER, TOKENIZER),
        ("features", TOKENIZER, TOKENIZER),
        ("input_ids attention_mask", TOKENIZER, ["input_ids", None, "attention_mask"]),
        ("x attention_mask", ["input_ids", "attention_mask"], ["x", "attention_mask"]),
        ("input_ids mask=", ["input_ids", "attention_mask"], ["input_ids", "mask"]),
        ("a b", ["x", "y"], []),
        ("*args", TOKENIZER, []),
    ],
)
def test_inputs_go_by_name_and_else_by_position(signature, keys, expected):
    assert list(arguments(signature).bind(keys, {}, "port").values()) == expected


@pytest.mark.parametrize(
    ("signature", "keys", "words"),
    [
        ("ids mask types", TOKENIZER, "`attention_mask` would go to the port's argument `types`"),
        ("input_ids position_ids=", TOKENIZER[:2], "may or may not mean `position_ids`"),
        ("input_ids attention_mask", TOKENIZER[:1], "needs the argument `attention_mask`"),
    ],
)
def test_what_is_ambiguous_is_refused(signature, keys, words):
    with pytest.raises(LayerproofError, match=words):
        arguments(signature).bind(keys, {}, "port")


def test_each_archive_is_one_input_and_single_arrays_together_are_another(tmp_path):
    np.savez(tmp_path / "named.npz", x=[1], y=[2])
    np.savez(tmp_path / "numbered.npz", [3], [4])
    found = load_inputs([np.array([5]), tmp_path / "named.npz", tmp_path / "numbered.npz", np.array([6])])
    assert [(each.names, np.concatenate(each.arrays).tolist()) for each in found] == [
        ((), [5, 6]),
        (("x", "y"), [1, 2]),
        ((), [3, 4]),
    ]
    with pytest.raises(LayerproofError, match="this input has no names, and the first has `x` and `y`"):
        found[2].ordered(found[1].names)
