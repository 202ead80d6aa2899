import gc

import pytest
from playwright.sync_api import expect

from benchmarks.large_report import NEARLY_ALL, REALISTIC, large_run
from layerproof.report.html import render_html
from layerproof.results.findings import group
from layerproof.results.records import Change, Gate
from tests import chromium

pytestmark = [pytest.mark.browser, pytest.mark.xdist_group("browser")]
LIMIT = 15_000_000


@pytest.fixture(autouse=True)
def without_collection():
    """The collector would walk these runs again and again, for half of the time."""
    gc.disable()
    yield
    gc.enable()


def findings_of(run):
    """Without their conditions, which would take a third of the time and add nothing to the size."""
    return list(group(run, run.results))


def test_100_000_results_fit_whole_with_a_realistic_share_of_failures():
    run = large_run(100_000, REALISTIC)
    text = render_html(run, findings_of(run))
    assert len(text.encode()) < LIMIT
    assert 'id="left-out"' not in text


def test_100_000_results_that_nearly_all_fail_fit_and_the_page_says_what_is_left_out(tmp_path):
    run, path = large_run(100_000, NEARLY_ALL), tmp_path / "index.html"
    findings = findings_of(run)
    path.write_text(render_html(run, findings), encoding="utf-8")
    assert path.stat().st_size < LIMIT
    last = [finding for finding in findings if finding.verdict == "fail"][-1]
    with chromium.launched() as browser, chromium.opened(chromium.new_tab(browser), path) as page:
        page.wait_for_selector("body.ready")
        expect(page.locator("#count")).to_have_text("100,000 of 100,000 results")
        expect(page.locator("#left-out")).to_contain_text("the plots of")
        view = f"view=finding&finding={findings.index(last)}"
        page.evaluate("view => { location.hash = view }", view)
        page.wait_for_selector("dialog .plot")  # each finding's smallest instances keep everything
        page.get_by_role("button", name="Previous").click()
        expect(page.locator("dialog")).to_contain_text("Left out to keep this page small")
        expect(page.locator("dialog")).to_contain_text(last.results[-1].id)


def test_long_messages_and_long_lists_are_cut_and_counted():
    run = large_run(4000, 0)

    def raised(at, result):
        word = "".join(chr(ord("a") + int(digit)) for digit in str(at))  # numbers alone would not tell them apart
        return result.model_copy(update={"verdict": "error", "message": word + "\n" + "frame " * 1000 * (at < 7)})

    change = Change(kind="new failure", target="alpha", title="error", ids=(run.results[0].id,))
    gate = Gate(baseline="known.yaml", changes=(change,) * 250)
    run = run.model_copy(update={"results": [raised(*pair) for pair in enumerate(run.results)], "gate": gate})
    findings = findings_of(run)
    said = render_html(run, findings).partition('id="left-out"')[2].partition("</p>")[0]
    assert len(findings) == 4000
    for words in "1,000 findings of the least severe", "the ends of 7 long messages", "50 gate changes":
        assert words in said
