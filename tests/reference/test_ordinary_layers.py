"""Activations, losses, padding and adaptive pools against formulas that share no code with the reference."""

import math

import numpy as np
import pytest
from scipy import ndimage, optimize, special

from layerproof.judge.tolerance import expect
from tests.reference.outside_formulas import ACTIVATIONS, LOSSES
from tests.reference.test_execution import load
from tests.reference.test_layers import close, one


@pytest.mark.parametrize("kind", ACTIVATIONS)
def test_an_activation_equals_its_formula_also_on_its_kinks(space, kind):
    options, formula = ACTIVATIONS[kind]
    x, _, seen = one(space, kind, options, [1, 57], values=(np.arange(-28, 29) / 4).tolist())
    close(seen["output"], formula(x))


@pytest.mark.parametrize("kind", LOSSES)
def test_a_loss_equals_its_formula_under_each_reduction(space, kind):
    options, formula = LOSSES[kind]
    for reduction, reduced in {"none": np.asarray, "mean": np.mean, "sum": np.sum}.items():
        x, held, seen = one(space, kind, {**options, "reduction": reduction}, [3, 5], normal={"std": 3})
        close(seen["output"], reduced(formula(x, held["target"])))


def test_the_negative_log_likelihood_picks_the_targets_element(space):
    x, held, seen = one(space, "nll_loss", {"reduction": "none"}, [5, 3])
    close(seen["output"], -x[range(5), held["target"].astype(int)])


def test_softmin_and_sparsemax_equal_their_definitions(space):
    x, _, seen = one(space, "softmin", {"axis": 0}, [5, 3])
    close(seen["output"], special.softmax(-x, 0))
    x, _, seen = one(space, "sparsemax", {"axis": 0}, [5, 3])
    levels = [optimize.brentq(lambda t, v: np.maximum(v - t, 0).sum() - 1, -9, 9, (column,)) for column in x.T]
    close(seen["output"], np.maximum(x - levels, 0))


def open_elements(space, layer, step, label):
    instance = load(space, layer, {"x": {"shape": [1, 3], "values": [-1, 0, 1]}}, step)
    [probe] = (probe for probe in instance.probes if probe.label == label)
    ignored = expect(instance).tensors[probe.index].ignored
    return [] if ignored is None else np.flatnonzero(ignored).tolist()


def test_only_the_derivatives_that_do_not_exist_at_a_kink_are_left_open(space):
    backward, second = [{"forward": "x"}, "backward"], [{"second_derivative": "x"}]
    assert open_elements(space, {"elu": {"alpha": 2}}, backward, "gradient of x") == [1]
    assert open_elements(space, "elu", backward, "gradient of x") == []
    assert open_elements(space, "elu", second, "second derivative by x") == [1]


@pytest.mark.parametrize(
    ("options", "wanted"),
    [
        ({"value": 9}, [9, 9, 1, 2, 3, 9]),
        ({"mode": "reflect"}, [3, 2, 1, 2, 3, 2]),
        ({"mode": "replicate"}, [1, 1, 1, 2, 3, 3]),
        ({"mode": "circular"}, [2, 3, 1, 2, 3, 1]),
        ({"mode": "symmetric"}, [2, 1, 1, 2, 3, 3]),
        ({"mode": "circular", "pads": [[-1, 1]]}, [2, 3, 2]),
    ],
)
def test_padding_of_1_2_3(space, options, wanted):
    _, _, seen = one(space, "pad", {"pads": [[2, 1]], **options}, [1, 1, 3], values=[1, 2, 3])
    assert seen["output"].ravel().tolist() == wanted


@pytest.mark.parametrize(("kind", "reduced"), [("adaptive_avg_pool", np.mean), ("adaptive_max_pool", np.max)])
def test_adaptive_pools_equal_a_plain_loop(space, kind, reduced):
    def windows(old, new):
        return [slice(math.floor(i * old / new), math.ceil((i + 1) * old / new)) for i in range(new)]

    x, _, seen = one(space, kind, {"size": [3, 7], "axis": -1}, [1, 8, 4, 2])
    close(seen["output"][0], [[reduced(x[0, a, b], (0, 1)) for b in windows(4, 7)] for a in windows(8, 3)])


def test_a_scale_places_the_outputs_and_antialiasing_widens_the_kernel(space):
    x, _, seen = one(space, "resize", {"size": 6, "scale": 1.25}, [1, 1, 5])
    close(
        seen["output"][0, 0],
        ndimage.map_coordinates(x[0, 0], [np.arange(0.5, 6) / 1.25 - 0.5], order=1, mode="nearest"),
    )
    _, _, seen = one(space, "resize", {"size": 2, "antialias": True}, [1, 1, 4], values=[7, 14, 28, 56])
    close(seen["output"].ravel(), [3 + 6 + 4, 2 + 12 + 24])
