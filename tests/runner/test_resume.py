import signal
import subprocess
from pathlib import Path

import pytest

from layerproof import LayerproofError, api
from tests.results.test_storage import stored, without_timings
from tests.targets.test_killed_harness import eventually

JOURNAL = Path("out/unfinished.jsonl")


class Heard(api.Progress):
    """Interrupts the run when so many instances are judged."""

    def __init__(self, stop_at=None):
        self.stop_at = stop_at
        self.lines = []

    def advance(self, target, done, total):
        if done == self.stop_at:
            raise KeyboardInterrupt

    def announce(self, text):
        self.lines.append(text)


def epsilons(space, values, name="cases/plain.yaml"):
    space.case(name, "{epsilon: $e}", f"matrix: {{e: {values}}}")


def interrupt(space, after, **options):
    with pytest.raises(KeyboardInterrupt):
        space.run(output="out", progress=Heard(after), **options)


def resume(space, **options):
    heard = Heard()
    return space.run(output="out", resume=True, progress=heard, **options), heard.lines


def test_a_killed_run_goes_on_where_it_was(space, monkeypatch):
    epsilons(space, [1, 2, 3, 4])
    hold, log = space.write("hold", ""), space.folder / "log"
    space.fakes(fake={"DEFECT": "waits", "ONLY": "3", "HOLD": str(hold)})
    with subprocess.Popen(space.command("run", "cases", "-t", "fake", "-o", "out")) as harness:
        eventually(lambda: JOURNAL.exists() and "plain[e=2]" in JOURNAL.read_text())
        harness.send_signal(signal.SIGKILL)
    hold.unlink()
    with JOURNAL.open("a") as journal:
        journal.write('\n["fake", "cut sho')
    monkeypatch.setenv("LOG", str(log))
    done = space.cli("run", "cases", "-t", "fake", "-o", "out", "--resume")
    assert "fake: reusing 2 of 4 results" in done.stderr
    assert log.read_text().split() == ["3.0", "4.0"]
    assert [result["verdict"] for result in stored("out")["results"]] == ["pass"] * 4
    assert not JOURNAL.exists()


@pytest.mark.parametrize(("defect", "reused"), [("spoiled", 4), ("segfault", 3)])
def test_a_run_that_is_resumed_twice_ends_as_an_unbroken_one(space, defect, reused):
    epsilons(space, [1, 4, 0.5, 2])
    space.fakes(fake={"DEFECT": defect, "ONLY": "2"})
    space.run(output="whole")
    interrupt(space, 2)
    interrupt(space, 4, resume=True)
    _, [line] = resume(space)
    assert line.startswith(f"fake: reusing {reused} of")
    assert without_timings(stored("out")) == without_timings(stored("whole"))


def test_only_what_has_not_changed_is_reused(space, monkeypatch):
    epsilons(space, [1, 2], "cases/a.yaml")
    epsilons(space, [3, 4], "cases/b.yaml")
    interrupt(space, 3)
    journal = JOURNAL.read_bytes()

    def said(**options):
        JOURNAL.write_bytes(journal)
        return resume(space, **options)[1][0]

    epsilons(space, [1, 2, 5], "cases/a.yaml")
    assert "reusing 1 of 5 results from the interrupted run. Another 2 are out of date" in said()
    assert "reusing 0 of" in said(timeout=99)
    with monkeypatch.context() as patch:
        patch.setenv("VERSION", "2.0")
        assert "reusing 0 of" in said()
    space.fakes(fake={"DEFECT": "no_gamma"})
    assert "reusing 0 of" in said()


def test_the_gate_and_a_plain_run_reuse_nothing(space, monkeypatch):
    epsilons(space, [1, 2])
    interrupt(space, 2)
    monkeypatch.setenv("DEFECT", "no_gamma")  # which the journal cannot see
    assert api.check("cases", targets="fake", update=True, output="out").counts("fake") == {"fail": 2}
    assert space.run(output="out").counts("fake") == {"fail": 2}
    assert resume(space)[1] == ["out holds no interrupted run of these targets, so all runs."]


def test_a_users_file_of_that_name_is_left_alone(space):
    space.case()
    space.write(JOURNAL, "mine")
    with pytest.raises(LayerproofError, match="did not write this file"):
        space.run(output="out")
    with pytest.raises(LayerproofError, match="no folder to resume from"):
        space.run(output=None, resume=True)
