import json
from pathlib import Path

import pytest

from layerproof import LayerproofError, api


def stored(folder):
    def refuse(word):
        raise AssertionError(f"{word} is not strict JSON")

    return json.loads(Path(folder, "results.json").read_text(), parse_constant=refuse)


def without_timings(data):
    if isinstance(data, dict):
        return {key: without_timings(value) for key, value in data.items() if key != "seconds"}
    return list(map(without_timings, data)) if isinstance(data, list) else data


@pytest.fixture
def mixed(space):
    space.fakes(fake={}, wrong={"DEFECT": "offset"}, raising={"DEFECT": "raises"})
    space.case(options="{scale: $scale}", extra="matrix: {scale: [true, false]}")
    return space


def test_results_hold_the_contract_and_repeat_for_any_number_of_jobs(mixed):
    for jobs in 1, 3:
        mixed.run(targets=["fake", "wrong", "raising"], jobs=jobs, output=f"out{jobs}")
    data = stored("out1")
    assert without_timings(data) == without_timings(stored("out3"))
    assert data["format"] == 1
    assert all({"name", "versions", "platform", "conventions"} <= target.keys() for target in data["targets"])
    assert all({"id", "target", "layers", "verdict", "cause", "message"} <= result.keys() for result in data["results"])
    assert [result["verdict"] for result in data["results"]] == ["pass", "pass", "fail", "fail", "error", "error"]


def test_a_nan_is_stored_as_strict_json_and_comes_back(space):
    space.fakes(fake={"DEFECT": "one_pass"})
    tensor = "{shape: [2, 1], values: [10000, 10000.5]}"  # the fake's variance cancels to 0
    space.write("cases/a.yaml", f"title: T\nmodel: {{batch_norm: {{epsilon: 0}}}}\ninputs: {{x: {tensor}}}")
    [result] = space.run(output="out").results
    assert stored("out")["results"][0]["mismatch"]["actual"] in ("inf", "-inf")
    assert api.load_run(Path("out")).results == (result,)


def test_merging_runs_equals_one_run(mixed):
    mixed.run(targets=["fake", "wrong"], output="whole")
    for target in "fake", "wrong":
        mixed.run(targets=target, output=target)
    api.report(["fake", "wrong/results.json"], output="merged")
    for key in "results", "targets", "findings", "scripts":
        assert without_timings(stored("merged")[key]) == without_timings(stored("whole")[key])


@pytest.mark.parametrize(
    ("env", "words"), [({"VERSION": "2.0"}, "different releases"), ({"DEFECT": "offset"}, "disagree")]
)
def test_runs_that_contradict_each_other_are_not_merged(mixed, env, words):
    mixed.run(output="old")
    mixed.fakes(fake=env)
    mixed.run(output="new")
    with pytest.raises(LayerproofError, match=words):
        api.report(["old", "new"])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{"format": 1,\n', "r.json:2: not valid JSON"),
        ("[]", "not a results file"),
        ('{"format": 7, "results": 1}', "format 7"),
        ('{"format": 1, "targets": [], "results": [{"id": "a"}]}', "`target` is missing"),
    ],
)
def test_a_bad_results_file_is_refused(space, text, words):
    with pytest.raises(LayerproofError, match=words):
        api.report(space.write("r.json", text))
