"""A kernel of your own against its formula."""

import pytest
import torch
from swiglu import SwiGlu

from layerproof.api import assert_matches


def formula(a, b):
    return torch.nn.functional.silu(a) * b


def inputs(rows=4, hidden=96):
    return tuple(torch.randn(rows, hidden, dtype=torch.float16, requires_grad=True) for _ in "ab")


def test_the_kernel_matches_its_formula():
    # The interpreter is slow. On a GPU, leave `sizes` out.
    assert_matches(SwiGlu.apply, formula, inputs, sizes={"rows": 4, "hidden": [1, 96, 257]})


def test_a_forgotten_contiguous_is_found(monkeypatch):
    monkeypatch.setattr(torch.Tensor, "contiguous", lambda tensor: tensor)
    with pytest.raises(AssertionError, match="input_layout"):
        assert_matches(SwiGlu.apply, formula, inputs, sizes={"rows": 4, "hidden": 96})
