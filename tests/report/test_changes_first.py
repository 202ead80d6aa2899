from xml.etree import ElementTree

from layerproof.report.junit import junit_parts
from layerproof.report.writing import render_markdown
from layerproof.results.findings import findings_of
from layerproof.results.records import Change, Gate, Result, Run, TargetInfo


def gated(*changes):
    verdicts = {("one", "a"): "pass", ("one", "b"): "error", ("two", "a"): "pass", ("two", "b"): "fail"}
    results = [Result(id=i, target=t, layers=(), verdict=v, cause=None, message="") for (t, i), v in verdicts.items()]
    targets = TargetInfo(name="one"), TargetInfo(name="two")
    return Run(format=1, targets=targets, results=results, gate=Gate(baseline="base.yaml", changes=changes))


def test_changes_come_first_and_each_result_is_listed_once():
    run = gated(
        Change(kind="flaky", target="two", title="was pass", ids=("b",)),
        Change(kind="vanished case", target="one", title="was checked", ids=("c",)),
    )
    root = ElementTree.fromstring("".join(junit_parts(run)))
    assert [suite.get("name") for suite in root] == ["changes since base.yaml", "one", "two"]
    cases = [f"{c.get('classname')} {c.get('name')} {[mark.get('type') for mark in c]}" for c in root.iter("testcase")]
    assert cases == ["two b ['flaky']", "one c ['vanished case']", "one a []", "one b ['error']", "two a []"]
    assert (root.get("tests"), root.get("failures"), root.get("skipped")) == ("5", "2", "1")
    text = render_markdown(run, findings_of(run))
    marks = "The gate fails", "**flaky**", "layerproof explain b -t two", "**vanished case**", "| Target |", "Findings"
    assert sorted(marks, key=text.index) == list(marks)
    assert "explain c" not in text


def test_a_summary_of_very_many_changes_fits_a_step_summary():
    run = gated(*(Change(kind="new failure", target="two", title=f"{n}" * 50, ids=("b",)) for n in range(6000)))
    text = render_markdown(run, findings_of(run))
    assert len(text) < 2**20
    assert "The report has 5900 more." in text
