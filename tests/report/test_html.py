"""The page of a real run on fakes."""

import contextlib
import shlex

import pytest
from playwright.sync_api import expect

from layerproof import LayerproofError, api
from tests import chromium
from tests.conftest import Workspace
from tests.report.counted_links import require_counts

pytestmark = [pytest.mark.browser, pytest.mark.xdist_group("browser")]
TITLE = "</script><img src=x onerror=\"document.title='run'\"> & more"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    space = Workspace(tmp_path_factory.mktemp("report"))
    space.fakes(good={}, wrong={"DEFECT": "no_gamma"}, raising={"DEFECT": "raises"}, absent={"DEFECT": "absent"})
    extra = "matrix: {scale: [true, false]}\nsources: ['javascript:alert(1)']"
    space.case("cases/norm/it's.yaml", "{scale: $scale}", extra, TITLE)
    with contextlib.chdir(space.folder), pytest.raises(LayerproofError, match="absent is unavailable"):
        api.run("cases", targets=["good", "wrong", "raising", "absent"], output="out")
    return space.folder


@pytest.fixture
def page(tab, folder):
    with chromium.opened(tab, folder / "out" / "index.html") as page:
        page.wait_for_selector("body.ready")
        yield page


def test_the_first_screen_has_the_sentence_the_findings_and_the_matrix_in_words(page):
    tested = "good (NumPy fake 1.0), wrong (NumPy fake 1.0) and raising (NumPy fake 1.0)"
    expect(page.locator("h1")).to_have_text(f"{tested}, tested against a float64 reference")
    expect(page.locator("#summary strong")).to_have_text("2 instances gave 2 findings.")
    cells = page.locator(".matrix tr:visible .cell")
    expect(cells).to_have_text(["2 pass", "1 fail, 1 pass", "2 error", "not run"])
    expect(cells.last).to_be_in_viewport()
    expect(page.locator(".finding").first).to_be_in_viewport()
    expect(page.get_by_text("Install the library.")).to_be_in_viewport()
    assert len({cell.evaluate("e => getComputedStyle(e).backgroundColor") for cell in cells.all()[:2]}) == 2


def test_one_click_leads_to_the_instance_and_its_command_reruns_it(page, folder, monkeypatch):
    page.get_by_role("link", name="1 fail, 1 pass").click()
    panel = page.locator("dialog")
    expect(panel).to_be_visible()
    facts = dict(zip(panel.locator("dt").all_inner_texts(), panel.locator("dd").all_inner_texts(), strict=True))
    monkeypatch.chdir(folder)
    _, _, case, _, target = shlex.split(panel.locator("pre", has_text="layerproof run").inner_text())
    [again] = api.run(case, targets=target, output=None).results
    assert (facts["Step"], facts["Tensor"]) == (again.where, "output")
    expect(panel.locator(".cause")).to_have_text("gamma is ignored")
    expect(panel).not_to_contain_text("gamma_ignored")
    assert facts["Worst element"].startswith(str(list(again.mismatch.index)))
    for name in "Expected", "Actual", "Tolerance":
        assert float(facts[name]) == pytest.approx(getattr(again.mismatch, name.lower()), rel=0.01)


def test_users_and_frameworks_text_stays_text(page):
    page.get_by_role("link", name="2 error").first.click()
    expect(page.locator("#instance-title")).to_have_text(TITLE)
    expect(page.locator("dialog pre").first).to_contain_text("RuntimeError: no kernel for shape (6, 3) at 0x <b>")
    assert page.locator("img, b, a[href^=javascript]").count() == 0
    assert page.title() == "layerproof report"


def test_a_finding_has_its_conditions_its_script_to_copy_and_other_spellings(page, folder, monkeypatch):
    finding = page.locator(".finding").first
    expect(finding).to_contain_text("1 instance, only when scale is true")
    expect(finding.get_by_role("link", name="Upstream report")).to_have_attribute(
        "href", "https://example.org/issues/1"
    )
    finding.get_by_text("Script that shows it").click()
    finding.get_by_role("button", name="Copy the script").click()
    expect(finding.get_by_role("button", name="Copy the script")).to_have_text("Copied")
    monkeypatch.chdir(folder)
    script = api.repro("cases/norm/it's.yaml[scale=true]", "wrong").replace("# it's[", "# norm/it's[")
    assert page.evaluate("navigator.clipboard.readText()") == script
    finding.get_by_text("The same model in each framework").click()
    expect(finding.locator("h4")).to_contain_text(["good", "wrong", "raising"])


def test_each_link_shows_the_count_that_it_promises(page):
    require_counts(page, "from=good&to=wrong")


def test_the_conventions_table_has_a_column_for_each_target_that_ran(page):
    expect(page.locator("#conventions tr", has_text="Which variance").locator("td")).to_have_text(
        ["the running variance divides by n"] * 3
    )


def test_views_can_be_linked_and_used_by_keyboard(page):
    page.get_by_label("Verdict").select_option("error")
    page.get_by_label("Search").fill("scale=false")
    expect(page.locator("#count")).to_have_text("1 of 6 results")
    page.locator("#rows a").press("Enter")
    expect(page.locator("dialog")).to_be_visible()
    page.reload()
    expect(page.locator("dialog")).to_contain_text("[scale=false] on raising")
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_be_hidden()
    expect(page.locator("#count")).to_have_text("1 of 6 results")
    page.get_by_role("button", name="batch_norm").press("Enter")
    expect(page.locator(".matrix .case")).to_be_visible()


def test_a_failure_is_plotted_from_the_numbers_of_its_result(page, folder):
    [failure] = [result for result in api.load_run(folder / "out").results if result.verdict == "fail"]
    page.get_by_role("link", name="1 fail, 1 pass").click()
    expect(page.locator(".plot.errors .wrong")).to_have_count(failure.mismatch.wrong)
    expect(page.locator(".plot.drift :is(.wrong, .right)")).to_have_count(len(failure.profile.drift))
    assert len(failure.profile.drift) > 1
