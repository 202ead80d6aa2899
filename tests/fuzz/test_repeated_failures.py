from layerproof.fuzz.cases import load_data
from layerproof.fuzz.fuzzing import explanation, sharpens
from layerproof.fuzz.shrinking import Failure
from layerproof.results.records import Cause, Mismatch, Result, TargetInfo
from layerproof.results.reply import Reply
from layerproof.runner.session import Judgement

WRONG = Mismatch(kind="value", tensor="output", role="output", text="", probe=0)


def failure(model, *causes, error=None, **more):
    case = load_data({"model": model, "inputs": {"x": {"shape": [2, 4, 4]}}, **more})
    details = {"verdict": "error", "message": error} if error else {"verdict": "fail", "message": "", "mismatch": WRONG}
    named = tuple(Cause(faults=tuple(cause.split())) for cause in causes)
    result = Result(id="", target="", layers=case.instance.layers, cause=str(causes), causes=named, **details)
    return Failure(case, Judgement(result, Reply(), TargetInfo(name=""), isolated=True))


def test_wrong_numbers_are_explained_only_by_a_finding_whose_conditions_they_meet():
    ceil = failure({"max_pool": {"window": 3, "ceil": True}})
    assert explanation(failure({"max_pool": {"window": 2, "ceil": True, "stride": 1}}, dtype="float64"), [ceil]) is ceil
    assert explanation(failure({"max_pool": {"window": 3, "padding": "same"}}), [ceil]) is None
    assert explanation(failure({"avg_pool": {"window": 3, "ceil": True}}), [ceil]) is None


def test_an_error_is_explained_by_its_message_without_the_numbers():
    known = failure({"softmax": {"axis": 1}}, error="no kernel for 3 rows")
    assert explanation(failure("softmax", error="no kernel for 12 rows"), [known]) is known
    assert explanation(failure({"softmax": {"axis": 1}}, error="out of memory"), [known]) is None


def test_each_cause_of_a_failure_must_be_known():
    first, second = failure("relu", "a"), failure("relu", "b")
    assert explanation(failure("relu", "a", "b"), [first]) is None
    assert explanation(failure("relu", "a", "b"), [first, second]) is first


def test_a_finding_that_several_faults_fit_hides_none_of_them():
    vague, sharp = failure("relu", "a b"), failure("relu", "a")
    assert explanation(sharp, [vague]) is None
    assert explanation(vague, [sharp]) is sharp
    assert sharpens(sharp, vague)
    assert not sharpens(vague, sharp)


def test_a_fault_of_three_layers_explains_a_fourth_under_the_same_conditions():
    known = [failure(kind, "a", dtype="float64") for kind in ("relu", "tanh", "silu")]
    assert explanation(failure("gelu", "a", dtype="float64"), known[:2]) is None
    assert explanation(failure("gelu", "a", dtype="float64"), known) is known[0]
    assert explanation(failure("gelu", "a"), known) is None
    assert explanation(failure("gelu"), [failure(kind) for kind in ("relu", "tanh", "silu")]) is None
