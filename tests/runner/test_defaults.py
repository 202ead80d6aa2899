"""Options that are left to the framework, and options that an adapter does not know. The fake's epsilon is 0.001."""

from pathlib import Path

import pytest

from layerproof import api


def measuring(space, candidates, option="epsilon", more=""):
    extra = f"measure: {{option: batch_norm.{option}, candidates: {candidates}{more}}}"
    space.case(options=f"{{{option}: $measured}}", extra=extra, title="Its <epsilon>")


@pytest.mark.parametrize(
    ("candidates", "more", "outcome"),
    [
        ("[0.001, 0.1]", "", ("pass", None, "0.001")),
        ("[0.1, 0.001]", "", ("differs", "batch_norm.epsilon=0.001", "0.001")),
        ("{as given: 0.25, other: 0.001}", ", native: 0.25", ("pass", None, "as given")),
        ("[0.1, 0.2]", "", ("fail", "epsilon_left_at_default", None)),
        ("[0.001, 0.00100000001]", "", ("inconclusive", None, None)),
    ],
)
def test_the_candidate_that_fits_is_the_measured_default(space, candidates, more, outcome):
    measuring(space, candidates, more=more)
    [result] = space.run_even_if_unjudged(output=None).results
    assert (result.verdict, result.cause, result.measured) == outcome


def test_the_report_has_a_table_of_defaults(space):
    measuring(space, "[0.1, 0.001]")
    space.run(output="out")
    table = Path("out/index.html").read_text().partition('<section id="defaults">')[2].partition("</section>")[0]
    assert "Its &lt;epsilon&gt;" in table
    assert "<mark>0.001</mark>" in table


def test_a_changed_default_fails_the_gate(space):
    measuring(space, "[0.1, 0.25, 0.001]")
    api.check("cases", targets="fake", update=True)
    measuring(space, "[0.1, 0.25, 0.001]", more=", native: 0.25")
    [change] = api.check("cases").gate.changes
    assert change.kind == "convention changed"


def test_an_adapter_that_passes_the_option_anyway_measures_nothing(space):
    measuring(space, "[0.9, 0.5]", option="decay")
    [result] = space.run_even_if_unjudged(output=None).results
    assert (result.verdict, result.measured) == ("not_implemented", None)


@pytest.mark.parametrize(
    ("options", "extra", "words"),
    [
        ("{cumulative: true}", "", "does not know `cumulative`"),
        ("{trainable: false}", "", "untrainable"),
        ("{}", "compute: float16", "mixed precision"),
    ],
)
def test_what_an_adapter_overlooks_is_never_blamed_on_the_framework_nor_passed(space, options, extra, words):
    space.case(options=options, extra=extra)
    [result] = space.run_even_if_unjudged(output=None).results
    assert result.verdict == "not_implemented"
    assert words in result.message
