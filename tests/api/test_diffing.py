import json
from pathlib import Path

import pytest
from markdown_it import MarkdownIt
from playwright.sync_api import expect, sync_playwright
from typer.testing import CliRunner

from layerproof import LayerproofError, api
from layerproof.cli.commands import app
from layerproof.results.records import InCompany, Result, Run, TargetInfo
from tests import chromium

NAME = "it's <img src=x> *b*"


def stored(name="t", info=None, **verdicts):
    """A run from each instance's verdict, or its fields."""
    fields = {id_: {"verdict": given} if isinstance(given, str) else given for id_, given in verdicts.items()}
    common = {"target": name, "layers": ("dense",), "cause": None, "message": "it raised"}
    results = tuple(Result(id=id_, **{**common, **more}) for id_, more in fields.items())
    return Run(format=1, targets=(TargetInfo(name=name, **info or {}),), results=results)


def joined(*runs):
    return Run(format=1, targets=sum((r.targets for r in runs), ()), results=sum((r.results for r in runs), ()))


def kinds(old, new, **options):
    found = api.diff(old, new, output=None, **options)
    listed = [(d.kind, *d.ids) for comparison in found.comparisons for d in comparison.differences]
    assert found.same == (not listed)
    return listed


UNBIASED = {"verdict": "differs", "cause": "running_variance", "conventions": ("running_variance=unbiased",)}
SPOILED = {"verdict": "pass", "in_company": InCompany(verdict="fail", cause=None, message="wrong")}


@pytest.mark.parametrize(
    ("was", "now", "kind"),
    [
        ("pass", "crash", "broke"),
        (UNBIASED, "imprecise", "broke"),
        ("pass", SPOILED, "broke"),
        (SPOILED, "pass", "fixed"),
        ("error", UNBIASED, "fixed"),
        ("error", "timeout", "fails in another way"),
        ("error", {"verdict": "error", "message": "something else"}, "fails in another way"),
        ("pass", UNBIASED, "convention changed"),
        ({"verdict": "differs", "measured": "1e-3"}, {"verdict": "differs", "measured": "1e-6"}, "convention changed"),
        ("error", "unsupported", "no longer judged"),
        ("pass", {"verdict": "pass", "unobserved": {"state": "frozen"}}, "no longer judged"),
        ("pass", None, "no longer judged"),
        ("unsupported", "pass", "newly judged"),
        (None, "fail", "newly judged"),
        ("broken", "broken", "broken adapter"),
        ("broken", "pass", "broken adapter"),
        ({"verdict": "error", "message": "size 3"}, {"verdict": "error", "message": "size 4"}, None),
        ("unsupported", "not_implemented", None),
        (None, "pass", None),
    ],
)
def test_each_change_has_its_kind(was, now, kind):
    old, new = (stored(steady="pass", **({"a": given} if given else {})) for given in (was, now))
    assert kinds(old, new) == ([(kind, "a")] if kind else [])


def test_a_declared_convention_counts_even_if_no_instance_shows_it():
    old, new = (stored(info={"conventions": {"running_variance": word}}, a="pass") for word in ("biased", "unbiased"))
    [difference] = api.diff(old, new, output=None).comparisons[0].differences
    assert (difference.kind, difference.was, difference.now) == ("convention changed", "biased", "unbiased")


def test_targets_of_stored_runs_are_paired_by_name_and_by_family():
    old = joined(stored("x@1", a="pass"), stored("y", a="pass"), stored("z", a="pass"))
    new = joined(stored("y", a="pass"), stored("x@2", a="pass"))
    found = api.diff(old, new, output=None)
    assert {(c.old.name, c.new.name) for c in found.comparisons} == {("x@1", "x@2"), ("y", "y")}
    assert (found.only_old, found.same) == (("z",), False)
    assert api.diff(old, new, targets="y", output=None).same
    assert kinds(stored("x", a="pass"), stored("y", a="fail")) == [("broke", "a")]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (stored(a="pass"), stored(b="pass"), "no judged instance in common"),
        (stored(a="unsupported"), stored(a="unsupported"), "no judged instance in common"),
        (stored(a="pass"), stored(info={"unavailable": {"reason": "no wheel"}}), "t was unavailable in this run"),
        (stored("x", a="pass"), joined(stored("y", a="pass"), stored("z", a="pass")), "has a counterpart"),
        ("out/results.json", "fake", "cannot read the file"),
        ("fkae", "fake", "Did you mean `fake`"),
    ],
)
def test_what_cannot_be_compared_is_an_error(space, old, new, words):
    space.case()
    with pytest.raises(LayerproofError, match=words):
        api.diff(old, new, output=None)


@pytest.fixture
def upgraded(space):
    space.fakes(old={"DEFECT": "no_gamma", "ONLY": "0.5"}, new={"DEFECT": "raises", "ONLY": "0.25", "VERSION": "2.0"})
    space.case(f"cases/{NAME}.yaml", "{epsilon: $e}", "matrix: {e: [1, 0.5, 0.25]}")
    return space


def test_the_command_compares_targets_and_stored_runs_alike(upgraded):
    done = CliRunner().invoke(app, "diff old new cases -o out")
    assert done.exit_code == 1
    assert "From old 1.0 to new 2.0, 3 instances compared: 1 broke, 1 fixed." in done.stdout
    assert done.stdout.index("broke batch_norm: RuntimeError") < done.stdout.index("fixed batch_norm: gamma is ignored")
    html = MarkdownIt("commonmark").render(Path("out/diff.md").read_text())
    assert not any(tag in html for tag in ("<img", "<b>", "<em>"))
    [live] = json.loads(Path("out/diff.json").read_text())["comparisons"]
    wanted = [("broke", f"{NAME}[e=0.25]"), ("fixed", f"{NAME}[e=0.5]")]
    assert [(found["kind"], *found["ids"]) for found in live["differences"]] == wanted
    upgraded.run(targets="old", output="before")
    assert kinds("before", "new") == wanted
    assert kinds("before", "new", cases=f"cases/{NAME}.yaml[e=0.5]") == wanted[1:]
    same = CliRunner().invoke(app, "diff before/results.json out/diff-run -t old")
    assert (same.exit_code, "nothing changed in 3 instances" in same.stdout) == (0, True)


@pytest.mark.browser
def test_the_page_leads_from_the_counts_to_the_instances_and_text_stays_text(upgraded):
    api.diff("old", "new", "cases", output="out")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium.find(), args=["--disable-background-networking"])
        page = browser.new_context(offline=True, viewport={"width": 375, "height": 600}).new_page()
        page.goto(Path("out/diff.html").absolute().as_uri())
        page.get_by_role("link", name="Fixed").click()
        fixed = page.locator(".finding.pass")
        expect(fixed).to_be_in_viewport()
        fixed.get_by_text("The instance").click()
        expect(fixed.locator("pre").last).to_have_text(f"{NAME}[e=0.5]")
        expect(page.locator(".finding.red h3")).to_contain_text("<b>\\x07")
        assert page.locator("img").count() == 0
        assert page.evaluate("document.documentElement.scrollWidth") <= 375


@pytest.mark.frameworks
def test_mxnet_1_9_mends_accumulation_and_swallows_nan(space):
    cases = [
        "batch_norm/filled_buffers[grad=accumulate,scale=false,mode=eval,layout=rows]",
        "activation/nan[layer=relu]",
    ]
    assert kinds("mxnet@1.6.0", "mxnet@1.9.1", cases=cases) == [("broke", cases[1]), ("fixed", cases[0])]


def test_a_mistyped_folder_is_not_merely_called_an_unknown_target(space):
    space.write("before/results.json", "")
    with pytest.raises(LayerproofError, match=r"neither a target nor a folder.*\n.*Did you mean `before`"):
        api.diff("befroe", "fake")
