"""No command replaces or deletes a file that it did not write."""

import shutil
from pathlib import Path

import numpy as np
import pytest

from layerproof import LayerproofError, api
from layerproof.outputs import RECORDING, is_own
from tests.formats.readers import SAMPLES

RESULTS = SAMPLES / "results.json"
REFUSAL = "layerproof did not write this file"
# Each is as near to layerproof's own as a user's file plausibly gets.
USERS = {
    "results.json": '{"format": 1, "results": [0.93]}',
    "index.html": "<title>Notes on our layerproof report</title>",
    "junit.xml": '<?xml version="1.0"?><testsuites name="pytest tests"><testsuite name="layerproof"/></testsuites>',
    "summary.md": "## layerproof\n\nWe run it nightly.\n",
}


def contents(folder="out"):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


@pytest.mark.parametrize("name", USERS)
def test_a_report_replaces_no_file_of_the_users_and_writes_nothing(space, name):
    space.write(f"out/{name}", USERS[name])
    before = contents()
    with pytest.raises(LayerproofError, match=rf"(?s)out/{name}: {REFUSAL}.*`-o`"):
        api.report(RESULTS, output="out")
    assert contents() == before


def test_a_link_to_a_users_file_is_not_written_through(space):
    Path("out").mkdir()
    Path("out/summary.md").symlink_to(space.write("notes.md", "mine"))
    with pytest.raises(LayerproofError, match=REFUSAL):
        api.report(RESULTS, output="out")
    assert Path("notes.md").read_text() == "mine"


def test_a_report_replaces_an_earlier_one_and_an_empty_file_and_leaves_the_rest(space):
    api.report(RESULTS, output="out")
    shutil.copy(RESULTS, "out")
    space.write("out/junit.xml", "")
    space.write("out/notes.txt", "mine")
    before = contents()
    api.report(SAMPLES / "results-today.json", output="out")
    assert {path.name for path, data in contents().items() if data == before[path]} == {"notes.txt"}


@pytest.mark.parametrize("name", ["diff.html", "diff.md", "diff.json", "diff-run/index.html"])
def test_diff_refuses_before_it_runs(space, name):
    space.write("layerproof.toml", '[targets.absent]\ncommand = ["./absent"]')
    space.write(f"out/{name}", "mine")
    with pytest.raises(LayerproofError, match=REFUSAL):
        api.diff("absent", "absent", "smoke/output", output="out")
    assert contents() == {Path("out", name): b"mine"}


@pytest.mark.parametrize("name", ["index.html", "comparison.json", "model.npz"])
def test_compare_and_record_refuse_before_they_run(space, name):
    space.write("layerproof.toml", '[targets.absent]\ncommand = ["./absent"]')
    space.write("model.py", "")
    space.write(f"out/{name}", "mine")
    side = "absent=model.py:build"
    with pytest.raises(LayerproofError, match=REFUSAL):
        if name == "model.npz":
            api.record(side, inputs=np.ones(2), output="out/model.npz")
        else:
            api.compare(side, side, inputs=np.ones(2), output="out")


def test_a_recording_is_told_from_another_archive(space):
    np.savez("weights.npz", a=np.ones(2))
    assert is_own(SAMPLES.parent / "recording-1" / "source.recording", RECORDING)
    assert not is_own(Path("weights.npz"), RECORDING)


@pytest.mark.parametrize(
    ("name", "write"),
    [
        ("table.csv", lambda: api.export_csv(RESULTS, "out/table.csv")),
        ("faults.md", lambda: api.list_faults(RESULTS, output="out/faults.md")),
        ("diff.md", lambda: api.diff(RESULTS, RESULTS, output="out")),
    ],
)
def test_a_command_replaces_its_own_file_and_not_the_users(space, name, write):
    write()
    write()
    space.write(f"out/{name}", "mine")
    with pytest.raises(LayerproofError, match=REFUSAL):
        write()
    assert Path("out", name).read_text() == "mine"


def test_faults_neither_replaces_nor_deletes_a_script_that_is_now_the_users(space):
    space.case()
    space.fakes(fake={"DEFECT": "raises"}, right={})
    space.run(output="red")
    space.run(targets="right", output="green")
    api.list_faults("red", output="faults.md")
    [script] = Path("faults").iterdir()
    script.write_text("mine")
    with pytest.raises(LayerproofError, match=REFUSAL):
        api.list_faults("red", output="faults.md")
    api.list_faults("green", output="faults.md")
    assert script.read_text() == "mine"
