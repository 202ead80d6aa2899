import pytest

from layerproof.results.findings import findings_of
from layerproof.results.outcomes import normalize_message, symptom
from layerproof.results.records import Cause, Mismatch, Result, Run, TargetInfo


def test_messages_that_differ_in_numbers_shapes_and_paths_are_one():
    first = normalize_message("/a/b/op.cc:12: Size(60) must match shape 1,3,1,1 of [2, 3] in batch_norm1\nstack")
    assert first == normalize_message("/c/op.cc:99: Size(9) must match shape 3,1 of [4, 5, 6] in batch_norm2")
    assert normalize_message("no kernel for float16") != normalize_message("no kernel for float64")


def test_an_ambiguous_result_joins_the_fault_that_others_show_clearly():
    def result(id_, *faults):
        common = {"target": "t", "layers": (), "verdict": "fail", "message": ""}
        return Result(id=id_, cause=" or ".join(faults), causes=(Cause(faults=faults),), **common)

    results = (result("1", "a", "b"), result("2", "b"), result("3", "c", "d"))
    found = findings_of(Run(format=1, targets=(TargetInfo(name="t"),), results=results))
    assert [(finding.cause, len(finding.results)) for finding in found] == [("b", 2), ("c or d", 1)]


def test_unexplained_failures_of_different_layers_are_different_findings():
    wrong = Mismatch(kind="value", tensor="output", role="output", text="", probe=0)
    models = [("conv",), ("conv", "relu"), ("dense", "lstm"), ("lstm",), ("lstm",)]
    results = tuple(
        Result(id=str(number), target="t", layers=layers, verdict="fail", cause=None, message="", mismatch=wrong)
        for number, layers in enumerate(models)
    )
    found = findings_of(Run(format=1, targets=(TargetInfo(name="t"),), results=results))
    assert [(finding.layers, len(finding.results)) for finding in found] == [(("lstm",), 3), (("conv",), 2)]


def test_of_two_faults_that_explain_as_many_the_one_of_fewer_layers_leads():
    fits = [("pool", ("general", "special")), ("pool", ("special",)), ("dense", ("general",))]
    common = {"target": "t", "verdict": "fail", "cause": "some", "message": ""}
    results = [
        Result(id=str(position), layers=(layer,), causes=(Cause(faults=faults),), **common)
        for position, (layer, faults) in enumerate(fits)
    ]
    found = findings_of(Run(format=1, targets=(TargetInfo(name="t"),), results=tuple(results)))
    assert [(finding.cause, finding.layers) for finding in found] == [("special", ("pool",)), ("general", ("dense",))]


@pytest.mark.parametrize(("patterns", "ending"), [(["zeros", "zeros"], " (zeros)"), (["zeros", "transposed"], "")])
def test_a_finding_shows_the_description_that_all_its_instances_share(patterns, ending):
    wrong = Mismatch(kind="value", tensor="output", role="output", text="", probe=0)
    common = {"target": "t", "layers": ("conv",), "verdict": "fail", "cause": None, "message": "", "mismatch": wrong}
    results = tuple(Result(id=str(number), pattern=pattern, **common) for number, pattern in enumerate(patterns))
    [found] = findings_of(Run(format=1, targets=(TargetInfo(name="t"),), results=results))
    assert found.title == f"unexplained: wrong values in the output{ending}"


@pytest.mark.parametrize(
    ("tensor", "role", "wanted"),
    [
        ("sample", "output", "draws that do not follow the distribution"),
        ("gradient of gamma.rate", "gradients", "a biased gradient of draws"),
        ("number of dropped elements", "output", "dropout that is not random at its rate"),
        ("elements dropped in both passes", "output", "dropout that is not random at its rate"),
    ],
)
def test_the_symptom_of_a_statistical_test_does_not_depend_on_its_wording(tensor, role, wanted):
    mismatch = Mismatch(kind="draw", tensor=tensor, role=role, text="", probe=0)
    result = Result(id="a", target="t", layers=(), verdict="fail", cause=None, message="", mismatch=mismatch)
    assert symptom(result) == wanted
