"""Files as a release wrote them. The samples are never edited: a change of format adds a folder."""

import json
import shutil
from functools import partial
from pathlib import Path

import pytest

from layerproof import api
from layerproof.gate.baseline_file import read_baseline

SAMPLES = Path(__file__).parent / "1"


def test_a_case_keeps_its_ids_and_its_numbers():
    instances = api.list_instances(SAMPLES / "case.yaml")
    assert [instance.id for instance in instances] == [
        "case[scale=true,layout=rows]",
        "case[scale=true,layout=last]",
        "case[scale=false,layout=rows]",
    ]
    assert instances[0].inputs[0].array()[0].tolist() == pytest.approx([-2.321463, -1.458665, 0.834302])


def test_a_baseline_asks_once_for_an_update_which_keeps_its_note(space):
    shutil.copytree(SAMPLES, "samples")
    space.fakes(good={}, wrong={"DEFECT": "no_gamma"})
    check = partial(api.check, "samples/case.yaml", baseline="samples/baseline.yaml")
    assert check(targets="good").gate.passed
    assert [(change.kind, change.target) for change in check().gate.changes] == [("needs update", "wrong")]
    check(update=True)
    assert check().gate.changes == ()
    known = read_baseline(Path("samples/baseline.yaml"))["wrong"]["case[scale=true,layout=rows]"]
    assert (known.outcome.cause, known.note) == ("gamma_ignored", "The fake ignores gamma: on purpose.")


def test_results_open_whole_and_render(space):
    stored = json.loads((SAMPLES / "results.json").read_text(encoding="utf-8"))
    run = api.report(SAMPLES / "results.json", output="out")
    assert run.to_json() == {key: value for key, value in stored.items() if key != "findings"}
    assert "3 instances gave 1 finding." in Path("out/index.html").read_text(encoding="utf-8")
