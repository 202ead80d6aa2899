"""junit.xml. Under the gate only its changes are failures, as for the exit status, and their suite comes first."""

from xml.etree import ElementTree

from layerproof.report.phrases import command, printable
from layerproof.results.records import Result, Run
from layerproof.results.verdicts import GREEN, RED

_COUNTERS = {"failure": "failures", "error": "errors", "skipped": "skipped"}


def render_junit(run: Run) -> str:
    root = ElementTree.Element("testsuites", name="layerproof")
    left = {(result.target, result.id): result for result in run.results}
    if run.gate and run.gate.changes and not run.gate.updated:
        suite = _add(root, "testsuite", name=f"changes since {run.gate.baseline}")
        for change in run.gate.changes:
            for id_ in change.ids:
                result = left.pop((change.target, id_), None)
                case = (
                    _add_case(suite, result) if result else _add(suite, "testcase", classname=change.target, name=id_)
                )
                details = _details(run, result) if result else ""
                _add(case, "failure", details, type=change.kind, message=f"{change.kind}: {change.title}")
    for target in run.targets:
        suite = _add(root, "testsuite", name=target.name, time=str(target.seconds))
        if target.unavailable is not None:
            case = _add(suite, "testcase", classname=target.name, name="start")
            _add(case, "error", target.unavailable.remedy, type="unavailable", message=target.unavailable.reason)
        for result in (result for result in left.values() if result.target == target.name):
            case = _add_case(suite, result)
            if tag := _tag(result, gated=run.gate is not None):
                known = "known " if run.gate and result.verdict in RED else ""
                message = f"{known}{result.verdict}: {result.message}"
                _add(case, tag, _details(run, result), type=result.verdict, message=message)
    for element in (root, *root):
        element.set("tests", str(len(element.findall(".//testcase"))))
        for tag, counter in _COUNTERS.items():
            element.set(counter, str(len(element.findall(f".//{tag}"))))
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{ElementTree.tostring(root, encoding="unicode")}\n'


def _add_case(suite: ElementTree.Element, result: Result) -> ElementTree.Element:
    return _add(suite, "testcase", classname=result.target, name=result.id, time=str(result.seconds))


def _details(run: Run, result: Result) -> str:
    return f"{result.message}\n{command('explain', run, result.id, result.target)}"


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
