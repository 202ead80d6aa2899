"""Each view of the page, in Chromium."""

import re
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from layerproof import api
from tests.report.written_run import RESULTS, WRONG, gate_of, run_of

pytestmark = [pytest.mark.browser, pytest.mark.xdist_group("browser")]
PLOTTED = "#view=instance&target=b&id=conv%2Fplain%5Bn%3D1%5D"
WRONG_VALUES, RAISED, IMPRECISE = "silently wrong on ordinary input", "exception on valid input", "lost precision"
SEVERITIES = [WRONG_VALUES, WRONG_VALUES, RAISED, IMPRECISE]
EVERYTHING = "#from=a&to=b"


def test_findings_come_first_and_the_most_severe_lead(show):
    page = show()
    assert page.locator("section").first.get_attribute("id") == "findings"
    expect(page.locator(".finding .badge")).to_have_text(SEVERITIES)


def test_a_score_leaves_out_what_is_unsupported(show):
    page = show()
    expect(page.locator("#scores small")).to_have_text(
        ["6 of 8 correct · 2 unsupported", "5 of 6 correct · 4 unsupported", "1 of 2 correct"]
    )


def test_the_changes_since_the_baseline_come_before_everything(show):
    changes = [("flaky", "b", "fail on one attempt", ["conv/plain[n=1]"]), ("vanished case", "a", "gone", ["old/one"])]
    page = show(run=run_of(gate=gate_of(*changes)))
    expect(page.locator("main > :first-child h1")).to_have_text("The gate fails: 2 changes since known.yaml.")
    expect(page.locator("#gate .badge")).to_have_text(["flaky", "vanished case"])
    expect(page.locator("#summary")).to_contain_text("10 instances gave 4 findings")
    page.locator("#gate a").click()  # the vanished case has no result to link to
    expect(page.locator("dialog")).to_contain_text("conv/plain[n=1] on b")


def test_each_filter_in_an_address_acts_on_findings_results_and_the_matrix(show):
    page = show()
    for view, findings, results, layers in [
        ("on=a", [RAISED, IMPRECISE], 10, 5),
        ("layer=conv", [WRONG_VALUES, IMPRECISE], 6, 1),
        ("verdict=error", [RAISED], 1, 1),
        ("verdict=red", SEVERITIES, 4, 2),
        ("verdict=flaky", [], 1, 1),
        ("severity=precision", [IMPRECISE], 1, 1),
        ("text=kernel+BOOM", [RAISED], 1, 1),
        ("text=wrong+values", [WRONG_VALUES] * 2, 2, 1),
        ("on=b&layer=conv&verdict=fail&text=n%3D1", [WRONG_VALUES], 1, 1),
        ("on=elsewhere", [], 0, 0),
    ]:
        page.evaluate("view => { location.hash = view }", view)
        expect(page.locator("#count")).to_have_text(f"{results} of 22 results")
        expect(page.locator(".finding .badge")).to_have_text(findings)
        expect(page.locator("#matrix tbody")).to_have_count(layers)


def test_filters_survive_a_reload_a_section_link_and_a_panel_until_they_are_cleared(show):
    page = show()
    page.get_by_label("Layer").select_option("conv")
    page.get_by_role("navigation").get_by_text("Results").click()
    page.locator("#rows a").first.click()
    page.get_by_role("button", name="Close").click()
    expect(page).to_have_url(re.compile("#layer=conv&at=results$"))
    page.reload()
    expect(page.get_by_label("Layer")).to_have_value("conv")
    expect(page.locator("#count")).to_be_in_viewport()
    page.get_by_role("link", name="Clear").click()
    expect(page.locator("#count")).to_have_text("22 of 22 results")
    page.go_back()
    expect(page.locator("#count")).to_have_text("6 of 22 results")


def test_two_targets_show_what_to_change_when_porting(show):
    page = show()
    page.get_by_label("From", exact=True).select_option("a")
    page.get_by_label("To", exact=True).select_option("b")
    expect(page.locator(".differences tbody th")).to_have_text(["The epsilon", re.compile("^Which variance")])
    page.reload()
    expect(page.locator(".differences td").nth(2)).to_have_text(
        "Set the argument for the epsilon of batch_norm to 1e-5."
    )
    lists = [part.locator("li").all_inner_texts() for part in page.locator(".sides > div").all()]
    assert [[line.partition("\n")[0] for line in lines] for lines in lists] == [
        ["no distributions", "no attention"],
        [],
        [f"{WRONG_VALUES} unexplained: wrong values in the output"],
        [f"{RAISED} Boom", f"{IMPRECISE} coarse"],
    ]
    page.get_by_role("button", name="Swap").click()
    expect(page.locator(".differences td").nth(2)).to_have_text(
        "Set the argument for the epsilon of batch_norm to 0.001."
    )


def test_a_default_convention_is_shown_as_a_choice_only_where_the_run_shows_it(show):
    rows = [row.locator("td").all_inner_texts() for row in show().locator("#conventions tbody tr").all()]
    first, last = "the first query sees the first key only", "the last query sees every key"
    biased, unbiased = "the running variance divides by n", "the running variance divides by n - 1"
    weights, assumed = "a weighted loss is divided by the sum of the weights", "\nassumed, not checked"
    assert rows == [
        [last, "unsupported", first + assumed],
        [biased, unbiased, biased + assumed],
        [weights + assumed] * 3,
    ]


def test_probability_has_a_matrix_of_its_own_that_opens_into_methods(show):
    page = show()
    expect(page.locator("#matrix thead th")).to_have_text(["Layer", "a", "b"])
    expect(page.locator("#matrix")).not_to_contain_text("weibull")
    page.get_by_role("navigation").get_by_text("Probability").click()
    expect(page.locator("#probability thead th")).to_have_text(["Distribution", "a", "p"])
    page.get_by_role("button", name="weibull").click()
    expect(page.locator("#probability .case > *")).to_have_text(
        ["cdf", "1 pass", "1 pass", "kl", "1 unsupported", "1 fail"]
    )
    page.locator("#probability .case a").first.click()
    expect(page.locator("dialog")).to_contain_text("probability/weibull[m=cdf] on a")
    expect(page.get_by_role("button", name="Next")).to_have_count(0)


def test_a_target_with_blocks_and_no_distributions_has_a_column_only_among_the_blocks(show):
    page = show(
        run=run_of({**RESULTS, "mine/vae": ("latent", {name: {"layers": ["dense", "latent"]} for name in "ab"})})
    )
    expect(page.locator("#probability thead th")).to_have_text(["Distribution", "a", "p", "Stochastic block", "a", "b"])
    expect(page.locator("#probability tbody th")).to_have_text(["weibull", "latent"])
    expect(page.locator("#matrix")).not_to_contain_text("latent")


def test_a_plot_puts_errors_above_the_tolerance_only_if_they_exceed_it(show):
    page = show(PLOTTED)

    def heights(selector):
        return [box["y"] + box["height"] / 2 for box in (mark.bounding_box() for mark in page.locator(selector).all())]

    [limit], (zero, small), (large, infinite) = (heights(f".errors .{kind}") for kind in ("limit", "right", "wrong"))
    assert zero > small > limit > large > infinite
    assert (limit - large) / (small - limit) == pytest.approx(3 / 2, rel=0.02)  # in powers of ten
    [limit], [first], (second, third) = (heights(f".drift .{kind}") for kind in ("limit", "right", "wrong"))
    assert first > limit > second > third
    expect(page.get_by_role("img", name="Largest at step 5: output, 900 times its tolerance")).to_be_visible()


def test_results_from_before_profiles_show_their_numbers_and_no_plot(show):
    page = show(run=api.load_run(Path(__file__).parents[1] / "formats" / "1" / "results.json"))
    page.locator(".finding").get_by_role("link", name="2 instances").click()
    expect(page.locator("dialog .facts")).to_contain_text("Tolerance")
    expect(page.locator("dialog")).not_to_contain_text("Left out")
    expect(page.locator(".plot")).to_have_count(0)


def test_the_keyboard_alone_filters_opens_steps_through_and_returns(show):
    page = show()
    page.keyboard.press("/")
    page.keyboard.type("conv/")
    expect(page.locator("#count")).to_have_text("6 of 22 results")
    for _ in range(20):
        page.keyboard.press("Tab")
        if page.locator(".cell a:focus").count():
            break
    cell = page.locator("#matrix .cell a").first
    assert cell.evaluate("link => getComputedStyle(link).outlineStyle") == "solid"
    page.keyboard.press("Enter")
    expect(page.locator("dialog")).to_contain_text("conv/plain[n=2] on a")
    page.keyboard.press("Shift+Tab")
    for number in 1, 3:
        page.keyboard.press("Enter")
        expect(page.locator("dialog")).to_contain_text(f"conv/plain[n={number}] on a")
    page.keyboard.press("Escape")
    expect(cell).to_be_focused()


# The contrast of each piece of text with the first opaque background behind it, by WCAG's formula.
CONTRASTS = """() => {
    const light = (colour) => {
        const [r, g, b] = colour.match(/[\\d.]+/g).map((part) => part / 255)
            .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    };
    const behind = (node) => {
        const colour = getComputedStyle(node).backgroundColor;
        return colour.startsWith("rgba") ? behind(node.parentElement) : colour;
    };
    const texts = [...document.querySelectorAll("body *")].filter((node) => node.checkVisibility()
        && [...node.childNodes].some((child) => child instanceof Text && child.data.trim()));
    const ratios = texts.map((node) => {
        const ink = getComputedStyle(node)[node instanceof SVGElement ? "fill" : "color"];
        const ratio = light(ink) / light(behind(node));
        return [Math.max(ratio, 1 / ratio), node.outerHTML.slice(0, 80)];
    });
    return [light(behind(document.body)), ratios];
}"""


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_all_text_has_enough_contrast(show, scheme):
    gate = gate_of(("new failure", "b", "fail", ["conv/plain[n=1]"]), ("now passes", "a", "pass", ["norm/plain"]))
    page = show(f"{PLOTTED}&from=a&to=b", run_of(gate=gate), scheme)
    background, ratios = page.evaluate(CONTRASTS)
    assert (background > 0.5) == (scheme == "light")
    assert len(ratios) > 200
    assert [text for ratio, text in ratios if ratio < 4.5] == []


def test_a_phone_scrolls_neither_the_page_nor_the_panel_sideways(show):
    long = "conv/" + "unbroken" * 20
    run = run_of({**RESULTS, long: ("conv", {"a": WRONG})}, gate=gate_of(("new failure", "a", long, [long])))
    page = show(EVERYTHING, run, width=360)
    page.locator(".finding").get_by_role("link").first.click()
    expect(page.locator(".plot")).to_have_count(2)
    assert max(page.locator(tag).evaluate("node => node.scrollWidth") for tag in ("html", "dialog")) <= 360


def test_markup_quotes_and_control_characters_stay_text_everywhere(show):
    text = "</script><!--<img src=x onerror=alert(1)>\"'&amp;\\\x1b[31m\x07\u202e"
    shown = "</script><!--<img src=x onerror=alert(1)>\"'&amp;\\\\x1b[31m\\x07\\u202e"
    id_ = text.replace("[", "")
    result = {**WRONG, "message": text + "\x00\ud800", "workaround": text, "upstream": "javascript:alert(1)"}
    run = run_of(
        {id_: (text, {"a": result, "b": {"verdict": "error", "message": text}})},
        cases={id_: {"title": text, "why": text, "sources": [text], "measures": text}},
        gate={**gate_of((text, "a", text, [id_])), "remarks": [text]},
    )
    page = show(EVERYTHING, run)
    for place in "#gate", "#findings", "#defaults", "#port", "#rows":
        expect(page.locator(place)).to_contain_text(shown)
    page.locator("#defaults a").first.click()
    expect(page.locator("#instance-title")).to_have_text(shown)
    expect(page.locator("dialog pre").first).to_have_text(shown + "\\x00\\ud800")
    assert page.locator("img, a[href^=javascript]").count() == 0
    word = (
        page.locator("dialog pre", has_text="layerproof repro")
        .inner_text()
        .removeprefix("layerproof repro ")
        .removesuffix(" -t a")
    )
    typed = subprocess.run(["bash", "-c", f"printf %s {word}"], capture_output=True, env={"LC_ALL": "C.UTF-8"})
    assert typed.stdout.decode() == id_


def test_a_dependence_on_history_is_a_finding_though_its_result_passes(show):
    order_dependent = {
        "in_company": {"verdict": "fail", "cause": None, "message": "stale kernel", "after": "dense/plain"}
    }
    page = show("#verdict=history", run_of({**RESULTS, "norm/late": ("batch_norm", {"a": order_dependent})}))
    page.locator(".finding").get_by_role("link", name="1 instance").click()
    expect(page.locator("dialog .facts")).to_contain_text("fail, after dense/plain: stale kernel")


def test_a_link_made_for_another_run_says_so(show):
    expect(show("#view=finding&target=a&finding=99").locator("dialog")).to_contain_text("Not in this report")


def test_without_scripts_the_sentence_the_scores_and_the_findings_remain(show):
    page = show(scripts=False)
    expect(page.locator("#findings li .badge")).to_have_text(SEVERITIES)
    expect(page.locator("#scores")).to_contain_text("6 of 8 correct")
