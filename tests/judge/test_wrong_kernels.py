"""A cause is named only where it is the true one. Any other error is described."""

import re

import pytest

from tests.judge.wrong_kernels import LISTED, UNLISTED, causes_in


def in_each_dtype(kernels):
    pairs = [(name, dtype) for name, wrong in kernels.items() for dtype in wrong.dtypes]
    return pytest.mark.parametrize(("name", "dtype"), pairs)


@in_each_dtype(UNLISTED)
def test_an_error_that_no_fault_gives_is_described_and_gets_no_cause(name, dtype):
    message = UNLISTED[name].message(dtype)
    assert not causes_in(message), message
    assert re.search(UNLISTED[name].says, message.partition("Measured: ")[2]), message


@in_each_dtype(LISTED)
def test_a_listed_fault_is_named_and_no_other(name, dtype):
    message = LISTED[name].message(dtype)
    assert causes_in(message) == set(LISTED[name].causes), message
