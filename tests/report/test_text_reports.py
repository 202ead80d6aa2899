import shlex
from pathlib import Path
from xml.etree import ElementTree

from markdown_it import MarkdownIt

from layerproof import api
from layerproof.report.junit import junit_parts
from layerproof.report.phrases import command, coverage_sentences
from tests.report.written_run import run_of

NAME = "it's <img src=x> `a` | *b* $(c) & é"


def test_markup_in_names_and_messages_stays_text(space):
    space.fakes(fake={}, raising={"DEFECT": "raises"}, absent={"DEFECT": "absent"})
    space.case(f"cases/{NAME}.yaml")
    assert space.cli("run", "cases", "-t", "fake", "-t", "raising", "-t", "absent", "-o", "out").returncode == 2

    root = ElementTree.parse("out/junit.xml").getroot()
    assert [case.get("name") for case in root.iter("testcase")] == [NAME, NAME, "start"]
    assert (root.get("tests"), root.get("errors"), root.get("failures")) == ("3", "2", "0")
    assert root.find(".//error").get("message").endswith("<b>\\x07")

    html = MarkdownIt("commonmark").enable("table").render(Path("out/summary.md").read_text())
    assert not any(tag in html for tag in ("<img", "<b>", "<em>"))
    assert "&lt;img src=x&gt; `a` | *b*" in html
    assert html.count("<tr>") == 4

    rerun = command("list", api.load_run(Path("out")), NAME, "fake")
    assert shlex.split(rerun) == ["layerproof", "list", f"cases/{NAME}.yaml", "-t", "fake"]


def test_unsupported_results_are_not_scored(space):
    space.fakes(fake={"DEFECT": "unsupported", "ONLY": "0.5"})
    space.case(options="{epsilon: $e}", extra="matrix: {e: [0.5, 0.25]}")
    space.run(output="out")
    assert "| fake | 1.0 | 1 of 1 |" in Path("out/summary.md").read_text()
    assert ElementTree.parse("out/junit.xml").getroot().get("skipped") == "1"


def test_explain_gives_the_step_the_numbers_the_cause_and_a_workaround(space):
    space.fakes(fake={"DEFECT": "no_gamma"})
    text = space.cli("explain", "batch_norm/reported/gamma_in_eval", "-t", "fake").stdout
    for words in "at step 2 (forward: x, in eval)", "3.998", "1.999", "gamma is ignored", "Workaround", "example.org":
        assert words in text


def test_intended_behaviour_is_no_failure_in_junit():
    run = run_of({"conv/plain": ("conv", {"a": {"verdict": "error", "intended": "https://example.org/why"}})})
    [case] = ElementTree.fromstring("".join(junit_parts(run))).iter("testcase")
    assert [(mark.tag, mark.get("type")) for mark in case] == [("skipped", "intended")]


def test_no_dot_splits_a_class_name_in_junit():
    name, id_ = "mxnet@1.9.1:symbol", "conv/plain[route=mx.nd.Convolution]"
    run = run_of({id_: ("conv", {name: {}})}, targets=[{"name": name}])
    suite = ElementTree.fromstring("".join(junit_parts(run)))[0]
    assert (suite.get("name"), suite[0].get("classname"), suite[0].get("name")) == (name, "mxnet@1_9_1:symbol", id_)


def test_new_coverage_names_each_failure_and_only_counts_what_is_unsupported():
    changes = [
        {"kind": "new coverage", "target": "b", "title": title, "ids": [id_]}
        for title, id_ in (("x", "conv/plain[n=3]"), ("y", "attention/causal"), ("fail: wrong", "conv/plain[n=1]"))
    ]
    run = run_of(gate={"baseline": "known.yaml", "changes": [], "new_coverage": changes})
    assert [sentence.partition("layerproof: ")[2] for sentence in coverage_sentences(run.gate, run)] == [
        "fail: wrong (1 instance, such as conv/plain[n=1])",
        "2 unsupported instances",
    ]
