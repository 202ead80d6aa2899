"""junit.xml. Under the gate only its changes are failures, so a CI page agrees with the exit status."""

from xml.etree import ElementTree

from layerproof.report.phrases import command, printable
from layerproof.results.records import Result, Run
from layerproof.results.verdicts import GREEN, RED

_COUNTERS = {"failure": "failures", "error": "errors", "skipped": "skipped"}


def render_junit(run: Run) -> str:
    root = ElementTree.Element("testsuites", name="layerproof")
    changes = run.gate.changes if run.gate and not run.gate.updated else ()
    for target in run.targets:
        suite = _add(root, "testsuite", name=target.name, time=str(target.seconds))
        changed = {id_: change for change in changes if change.target == target.name for id_ in change.ids}
        if target.unavailable is not None:
            case = _add(suite, "testcase", classname=target.name, name="start")
            _add(case, "error", target.unavailable.remedy, type="unavailable", message=target.unavailable.reason)
        for result in (result for result in run.results if result.target == target.name):
            case = _add(suite, "testcase", classname=target.name, name=result.id, time=str(result.seconds))
            details = f"{result.message}\n{command('explain', run, result.id, target.name)}"
            if change := changed.pop(result.id, None):
                _add(case, "failure", details, type=change.kind, message=f"{change.kind}: {change.title}")
            elif tag := _tag(result, gated=run.gate is not None):
                known = "known " if run.gate and result.verdict in RED else ""
                _add(case, tag, details, type=result.verdict, message=f"{known}{result.verdict}: {result.message}")
        for id_, change in changed.items():
            case = _add(suite, "testcase", classname=target.name, name=id_)
            _add(case, "failure", type=change.kind, message=f"{change.kind}: {change.title}")
    for element in (root, *root):
        element.set("tests", str(len(element.findall(".//testcase"))))
        for tag, counter in _COUNTERS.items():
            element.set(counter, str(len(element.findall(f".//{tag}"))))
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{ElementTree.tostring(root, encoding="unicode")}\n'


def _tag(result: Result, *, gated: bool) -> str | None:
    if result.verdict in GREEN:
        return None
    if result.verdict == "broken":
        return "error"
    if gated or result.verdict not in RED:
        return "skipped"
    return "failure" if result.verdict in ("fail", "imprecise") else "error"


def _add(parent: ElementTree.Element, tag: str, text: str = "", **attributes: str) -> ElementTree.Element:
    element = ElementTree.SubElement(parent, tag, {key: printable(value) for key, value in attributes.items()})
    element.text = printable(text) or None
    return element
