"""Views, checkpoints, fresh weights and planted values."""

import numpy as np
import pytest

from layerproof import LayerproofError, api
from layerproof.catalogue.views import layout_of
from layerproof.judge.reference import Reference
from layerproof.judge.verdict import judge
from layerproof.reference.conventions import Rule
from layerproof.reference.evaluation import evaluate_exactly
from layerproof.results.reply import Observation, Reply
from layerproof.runner.progress import Progress
from layerproof.targets.protocol import encode_instance
from tests.reference.test_execution import load, observed

X = {"x": {"shape": [4, 3]}}
FRESH = {"fresh": True, "observe": ["state"], "dtype": "float32"}


def verdict(instance, **replaced):
    """The verdict on the reference's own values, but for the tensors whose labels end in one of these names."""
    seen = {}
    for index, data in evaluate_exactly(instance).values.items():
        name = instance.probes[index].label.rpartition(".")[2]
        seen[index] = Observation(instance.dtype, np.broadcast_to(replaced.get(name, data[0]), data[0].shape) * 1.0)
    return judge(Reference(instance), "t", (), Reply(seen)).verdict


@pytest.mark.parametrize(
    ("view", "array"),
    [
        ("transposed", np.arange(24).reshape(4, 3, 2).T),
        ("channels_last", np.moveaxis(np.arange(24).reshape(2, 4, 3), -1, 1)),
        ("sliced", np.arange(54).reshape(2, 3, 9)[..., 1:5]),
        ("strided", np.arange(54).reshape(2, 3, 9)[..., 1::2]),
        ("expanded", np.broadcast_to(np.arange(12).reshape(3, 4), (2, 3, 4))),
    ],
)
def test_a_view_has_the_strides_of_numpys(view, array):
    assert layout_of(view, (2, 3, 4)) == ([stride // array.itemsize for stride in array.strides], array[0, 0, 0])


def test_views_reach_the_worker_and_an_expanded_gradient_repeats(space):
    instance = load(space, "tanh", X, ["forward", "backward"], views={"inputs": "transposed", "upstream": "expanded"})
    x, upstream = encode_instance(instance)[0]["tensors"]
    assert (x["view"]["strides"], upstream["view"]["strides"], instance.features) == ([1, 4], [0, 1], ("views",))
    assert len(np.unique(instance.tensors[1].array())) == 3


@pytest.mark.parametrize(
    ("model", "more", "problem"),
    [
        ("tanh", {"views": {"inputs": "expanded"}}, "repeats along its first axis"),
        ("layer_norm", {"fresh": True}, "only its weights"),
        ({"layer_norm": {"weights": {"gamma": 2}}}, FRESH, "cannot hold `layer_norm.gamma`"),
    ],
)
def test_what_cannot_be_run_is_refused(space, model, more, problem):
    with pytest.raises(LayerproofError, match=problem):
        load(space, model, X, ["eval", "forward"], **more)


def test_unwritten_memory_shows_in_a_fresh_layer(space):
    norm = load(space, "batch_norm", X, ["eval", "forward"], **FRESH)
    assert verdict(norm, gamma=1, beta=0, running_mean=0, running_var=1) == "pass"
    assert verdict(norm, gamma=0) == verdict(norm, running_var=0) == "fail"
    dense = load(space, {"dense": {"units": 5}}, X, ["eval", "forward"], **FRESH)
    glorot = np.random.default_rng(0).uniform(-1, 1, (3, 5)) * np.sqrt(6 / 8)
    assert verdict(dense, kernel=glorot, bias=0) == "pass"
    assert {verdict(dense, kernel=garbage) for garbage in (0, np.nan, 1e20)} == {"fail"}


def test_a_checkpoint_moves_the_statistics_once_unless_a_convention_says_twice(space):
    model = {"checkpoint": [{"batch_norm": {"decay": 0.5, "weights": "default"}}]}
    instance = load(space, model, {"x": {"shape": [2, 1], "values": [7, 9]}}, ["forward", "backward"])
    assert observed(instance)["batch_norm.running_mean"][-1] == [4]
    assert observed(instance, Rule("checkpoint_state", "moved_again"))["batch_norm.running_mean"][-1] == [6]


def test_an_element_that_overflows_leaves_the_others_judged(space):
    instance = load(space, "exp", {"x": {"shape": [3], "constant": 0, "among": [100]}}, ["forward"], dtype="float32")
    assert instance.inputs[0].array().tolist() == [0, 100, 0]
    assert verdict(instance, output=[1, np.inf, 1]) == "pass"
    assert verdict(instance, output=[1, np.inf, 1.001]) == verdict(instance, output=[np.nan, np.inf, 1]) == "fail"
    whole = load(space, "exp", {"x": {"shape": [3], "constant": 100}}, ["forward"], dtype="float32")
    assert verdict(whole, output=np.inf) == "inconclusive"


def test_a_selection_beyond_a_subset_says_what_will_run(space):
    class Listening(Progress):
        def announce(self, text):
            said.append(text)

    said = []
    space.case("cases/tagged.yaml", extra="tags: [core]")
    space.case("cases/other.yaml")
    for cases in ("cases", "cases/other.yaml", "cases/tagged.yaml"):
        api.run(cases, targets="fake:slow", output=None, progress=Listening())
    mixed, outside = said
    assert "the 1 of 2 instances that are tagged `core`" in mixed
    assert "the whole selection of 1" in outside
