"""A real fix, through the configured index. The environments are kept, since other tests use some of them."""

import pytest

from layerproof import api

pytestmark = pytest.mark.frameworks


def verdicts(found):
    return {attempt.version: {result.verdict for result in attempt.results.values()} for attempt in found.attempts}


@pytest.mark.xdist_group("mxnet")
def test_mxnet_accumulates_gradients_from_1_7_0_post1_on():
    found = api.bisect("batch_norm/reported/accumulate", "mxnet", from_version="1.6.0", to_version="1.7", keep=True)
    assert verdicts(found) == {"1.6.0": {"fail"}, "1.7.0.post1": {"pass"}, "1.7.0.post2": {"pass"}}
    assert found.release == "1.7.0.post1"
