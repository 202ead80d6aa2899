import pytest

from layerproof import api
from tests.frameworks.checking import assert_fails, assert_passes, checked, marks

pytestmark = marks("keras-mxnet")
GAMMA = "batch_norm/reported/gamma_in_eval"
RELOAD = "batch_norm/reload[center=true,scale=false,layout=channels_first]"


def run():
    return checked("keras-mxnet", GAMMA, RELOAD, "batch_norm/flags", "defaults/batch_norm*")


def test_gamma_is_ignored():
    mismatch = run()[GAMMA].mismatch
    assert run().outcome(GAMMA) == ("fail", "gamma_ignored")
    assert (mismatch.expected, mismatch.actual) == pytest.approx((3.998, 1.999), abs=1e-4)
    assert_fails(run().script(GAMMA), "keras-mxnet", "output: expected")


def test_the_gamma_that_training_overwrites_belongs_to_the_same_finding():
    [finding] = run().findings
    assert run()["batch_norm/flags[center=true,scale=true]"] in finding.results


def test_without_a_scale_it_trains_and_reloads_correctly():
    assert run().outcome(RELOAD) == ("pass", None)
    assert_passes(api.repro(RELOAD, "keras-mxnet"), "keras-mxnet")


def test_its_defaults_are_those_of_its_documentation():
    measured = [run()[f"defaults/batch_norm_{name}"].measured for name in ("epsilon", "decay", "momentum_meaning")]
    assert measured == ["0.001", "0.99", "the old value"]
