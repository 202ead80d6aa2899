"""`assert_matches`, in one process that has PyTorch."""

from pathlib import Path

import pytest

from tests.frameworks.test_custom_layers import pytest_with_torch

pytestmark = pytest.mark.frameworks


def test_right_kernels_pass_and_each_fault_is_named(space):
    output = pytest_with_torch(space, Path(__file__).with_name("on_torch.py").read_text())
    assert " passed" in output.splitlines()[-1], output
    assert "failed" not in output.splitlines()[-1], output
