import os
from pathlib import Path

import pytest

from layerproof import LayerproofError, api

GITHUBS_LIMIT = 1024 * 1024


@pytest.fixture
def failing(space):
    space.case()
    api.check("cases", targets="fake", update=True, output=None)
    space.fakes(fake={"DEFECT": "no_gamma"})
    return space


def test_on_github_the_summary_is_added_to_what_the_step_has_written(failing):
    summary = failing.write("step.md", "Earlier words")
    done = failing.cli("check", "cases", env={**os.environ, "GITHUB_STEP_SUMMARY": str(summary)})
    assert done.returncode == 1
    assert summary.read_text() == "Earlier words\n\n" + Path("layerproof-report/summary.md").read_text()


@pytest.mark.parametrize("room", [400, 10])
def test_it_never_grows_past_what_github_shows(failing, room):
    summary = failing.write("step.md", "x" * (GITHUBS_LIMIT - room))
    api.check("cases", step_summary=summary, output=None)
    added = summary.read_text().lstrip("x")
    assert summary.stat().st_size <= GITHUBS_LIMIT
    assert ("The gate fails" in added and "The summary is cut here" in added) if room == 400 else not added


def test_a_summary_that_cannot_be_written_is_a_warning(failing):
    done = failing.cli("check", "cases", "--step-summary", "no/such/folder.md")
    assert (done.returncode, "cannot append the summary" in done.stderr) == (1, True)


def test_it_says_that_a_target_could_not_run(failing):
    failing.fakes(fake={"DEFECT": "absent"})
    with pytest.raises(LayerproofError):
        api.check("cases", step_summary="step.md", output=None)
    assert "Install the library." in Path("step.md").read_text()
