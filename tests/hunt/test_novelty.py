from layerproof.hunt.drafts import instance_of
from layerproof.hunt.novelty import Alarm, explanation, sharpens
from layerproof.results.records import Cause, Mismatch, Result

WRONG = Mismatch(kind="value", tensor="output", role="output", text="", probe=0)


def alarm(model, *causes, error=None, **more):
    instance = instance_of({"model": model, "inputs": {"x": {"shape": [2, 4, 4]}}, **more})
    details = {"verdict": "error", "message": error} if error else {"verdict": "fail", "message": "", "mismatch": WRONG}
    named = tuple(Cause(faults=tuple(cause.split())) for cause in causes)
    return Alarm(instance, Result(id="", target="", layers=instance.layers, cause=str(causes), causes=named, **details))


def test_wrong_numbers_are_explained_only_by_a_finding_whose_conditions_they_meet():
    ceil = alarm({"max_pool": {"window": 3, "ceil": True}})
    assert explanation(alarm({"max_pool": {"window": 2, "ceil": True, "stride": 1}}, dtype="float64"), [ceil]) is ceil
    assert explanation(alarm({"max_pool": {"window": 3, "padding": "same"}}), [ceil]) is None
    assert explanation(alarm({"avg_pool": {"window": 3, "ceil": True}}), [ceil]) is None


def test_an_error_is_explained_by_its_message_without_the_numbers():
    known = alarm({"softmax": {"axis": 1}}, error="no kernel for 3 rows")
    assert explanation(alarm("softmax", error="no kernel for 12 rows"), [known]) is known
    assert explanation(alarm({"softmax": {"axis": 1}}, error="out of memory"), [known]) is None


def test_each_cause_of_an_alarm_must_be_known():
    first, second = alarm("relu", "a"), alarm("relu", "b")
    assert explanation(alarm("relu", "a", "b"), [first]) is None
    assert explanation(alarm("relu", "a", "b"), [first, second]) is first


def test_a_finding_that_several_faults_fit_hides_none_of_them():
    vague, sharp = alarm("relu", "a b"), alarm("relu", "a")
    assert explanation(sharp, [vague]) is None
    assert explanation(vague, [sharp]) is sharp
    assert sharpens(sharp, vague)
    assert not sharpens(vague, sharp)


def test_a_fault_of_three_layers_explains_a_fourth_under_the_same_conditions():
    known = [alarm(kind, "a", dtype="float64") for kind in ("relu", "tanh", "silu")]
    assert explanation(alarm("gelu", "a", dtype="float64"), known[:2]) is None
    assert explanation(alarm("gelu", "a", dtype="float64"), known) is known[0]
    assert explanation(alarm("gelu", "a"), known) is None
    assert explanation(alarm("gelu"), [alarm(kind) for kind in ("relu", "tanh", "silu")]) is None
