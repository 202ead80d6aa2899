"""One text that is markup or code in every language, as title, id, target and message, in every output."""

import csv
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from html.parser import HTMLParser
from pathlib import Path
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

from layerproof import LayerproofError, api
from layerproof.gate.baseline_file import read_baseline
from layerproof.judge.tolerance import expect
from layerproof.repro.script import Program, write_script
from layerproof.targets.protocol import Line, Listing
from tests import chromium
from tests.conftest import FAKES, Workspace

# Whatever escapes its place makes an element `boom`, a link to it, a command or a line of its own that is so named.
LABEL = (
    "<boom> \"\"\" ''' `a` ``` *b* _c_ ~~d~~ $(boom) &amp; {{7}} www.boom.test @boom \x7f\x9b\x85boom\u2028boom\u202e\\"
)
NAME = f"=boom() | [boom](boom) \x1b[31m\x07\nboom\rboom {LABEL} \udcff"
TEXT = f"{NAME}\0 */ boom /* </script></title></pre><boom> ]]> --> <!-- https://boom.test \u2029boom\n# boom\n\\"
RAW = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202e\ud800-\udfff]")
STARTS = ["- boom", "1. boom", "---", "+ boom", "> boom", "# boom", "    boom"]


def case_text(text, label):
    data = {
        **{"title": text, "why": text, "tags": [text], "sources": [text, "javascript:boom()"]},
        "matrix": {"scale": {label: True, "plain": False}},
        "model": {"batch_norm": {"name": text, "scale": "$scale"}},
        "inputs": {text: {"shape": [4, 2]}},
        "steps": [{"forward": text}, "backward"],
    }
    return json.dumps(data)


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    """Two real runs, of which the second fails the first one's gate."""
    folder = tmp_path_factory.mktemp("hostile")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        space, adapter = Workspace(folder), shutil.copytree(FAKES / "numpy_adapter", folder / "adapter") / "adapter.py"
        code = re.sub(
            r'f"no kernel.*"', lambda _: ascii(TEXT).replace("\\", "\\\\").replace('"', '\\"'), adapter.read_text()
        )
        for message in (
            '"no such thing"',
            '"the library is missing"',
            '"it has none"',
            'os.environ.get("VERSION", "1.0")',
        ):
            assert message in code
            code = code.replace(message, ascii(TEXT))
        adapter.write_text(code)

        def fakes(**defects):
            space.fakes(**{name: {"DEFECT": defect} for name, defect in defects.items()})
            settings = Path("layerproof.toml").read_text().replace(str(FAKES / "numpy_adapter"), "adapter")
            space.write("layerproof.toml", f"builtin_cases = false\n{settings}")

        space.write(f"cases/{NAME}.yaml", case_text(TEXT, LABEL))
        fakes(wrong="", raising="", lacking="", blind="")
        api.check("cases", targets=["wrong", "raising", "lacking", "blind"], update=True, output="old", jobs=1)
        fakes(wrong="no_gradient", raising="raises", lacking="unsupported", blind="blind", absent="absent")
        space.terminal = space.cli("check", "cases", "-o", "new", "-j", "1")
        assert space.terminal.returncode == 1, space.terminal.stderr
        # No hostile name can be typed for a target, but stored results may hold any.
        for run in "old", "new":
            text = Path(run, "results.json").read_text().replace('"wrong",', f"{json.dumps(TEXT)},")
            space.write(f"{run}.json", text)
        api.report("new.json", output="out")
        api.diff("old.json", "new.json", output="out")
        api.export_csv("new.json", "out/table.csv")
        yield space


def text_of(name):
    text = Path(name).read_bytes().decode()
    assert not RAW.search(text.replace("\r\n", "\n")), name
    return text


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.links, self.text = [], [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.links += [value for key, value in attributes if key in ("href", "src") and not value.startswith("#")]

    def handle_data(self, data):
        self.text += data


def require_inert(html):
    page = Page(html)
    assert "boom" not in page.tags and not [link for link in page.links if re.match(r"\w+:.*boom|boom", link)]
    assert "<boom> \"\"\" ''' " in page.text
    return page


@pytest.mark.parametrize("name", ["index.html", "diff.html"])
def test_pages(made, name):
    require_inert(text_of(f"out/{name}"))


@pytest.mark.browser
def test_the_report_in_a_browser(made):
    # An address cannot hold a byte that is no UTF-8, so an instance with one in its id has no panel.
    api.report(made.write("linked.json", Path("new.json").read_text().replace(" \\udcff", "")), output="linked")
    with (
        chromium.launched() as browser,
        chromium.opened(chromium.new_tab(browser), made.folder / "linked/index.html") as page,
    ):
        page.get_by_role("link", name="2 error").first.click()
        page.locator("#instance-title", has_text="<boom>").wait_for()
        assert page.locator("boom, a[href^=javascript], a[href^='https://boom']").count() == 0
        assert not RAW.search(page.locator("body").inner_text())


def test_junit(made):
    root = ElementTree.fromstring(text_of("out/junit.xml"))
    assert {element.tag for element in root.iter()} == {"testsuites", "testsuite", "testcase", "failure"}
    assert [case.get("name")[:8] for case in root.iter("testcase")] == ["=boom() "] * 8
    assert any("]]> -->" in failure.text for failure in root.iter("failure"))


@pytest.mark.parametrize("name", ["summary.md", "diff.md", "faults.md"])
def test_markdown(made, name):
    api.list_faults("new.json", output="out/faults.md")
    text = text_of(f"out/{name}")
    html = MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(text)
    assert not {"em", "s", "img", "blockquote", "pre"} & set(require_inert(html).tags)
    assert not re.search(r"<h\d>boom|<td>\s*\[boom", html)
    # GitHub makes links and mentions of these, except in code.
    assert not re.search(r"(?<!\\)@boom|www\.boom|https://boom", re.sub(r"(`{4,}).*?\1", "", text))


def test_a_note_cannot_begin_a_block_of_markdown(made):
    [(_, entries)] = [pair for pair in read_baseline(Path("layerproof-baseline.yaml")).items() if pair[0] == "raising"]
    for note in STARTS:
        entry = {"verdict": "error", "note": note, "instances": list(entries)}
        made.write("notes.yaml", json.dumps({"format": 1, "targets": {"raising": [entry]}}))
        api.list_faults("new.json", baselines="notes.yaml", output="notes.md")
        assert f"<li>{note.strip().replace('>', '&gt;')}</li>" in MarkdownIt().render(text_of("notes.md"))


def test_csv(made):
    lines = text_of("out/table.csv").splitlines()
    rows = list(csv.DictReader(lines))
    assert len(rows) == len(lines) - 1 == 8
    assert not [cell for row in rows for cell in row.values() if cell.lstrip().startswith(tuple("=+-@"))]
    assert all(row["id"].startswith("'=boom() ") for row in rows)


def test_the_terminal(made):
    one = f"cases/{NAME}.yaml[scale=plain]"
    printed = [made.terminal] + [
        made.cli(*words, env={**os.environ, "PYTHONIOENCODING": "utf-8"})
        for words in (
            ["list", "cases"],
            ["report", "new.json", "-o", "again"],
            ["diff", "old.json", "new.json", "-o", "again"],
            ["explain", one, "-t", "raising"],
            ["run", "cases", "-t", "absent", "-o", "again"],
            ["targets", "install", "wrong"],
        )
    ]
    for done in printed:
        assert "<boom>" in done.stdout + done.stderr
        assert not RAW.search(done.stdout + done.stderr), done.args[3]


def test_a_hostile_name_for_a_target_is_refused(made):
    with pytest.raises(LayerproofError, match="is not a target"):
        made.run(targets=TEXT)


def test_the_baseline_holds_them_and_then_passes(made):
    for update in True, False:
        run = api.check(results="new", baseline="accepted.yaml", update=update, output=None)
    assert run.gate.changes == ()
    assert f"{NAME}[scale={LABEL}]" in read_baseline(Path("accepted.yaml"))["raising"]


def test_a_printed_command_runs_nothing_else(made):
    command = re.search(r"layerproof explain .*", ElementTree.parse("new/junit.xml").find(".//failure").text, re.S)[0]
    echoed = subprocess.run(["sh", "-c", f"layerproof() {{ echo $#; }}; {command}"], capture_output=True, text=True)
    assert (echoed.stdout, echoed.stderr, len(shlex.split(command))) == ("4\n", "", 5)


def test_the_case_files_of_shrink_and_fuzz(made):
    api.shrink(f"cases/{NAME}.yaml[scale=plain]", "raising", output="shrunk.yaml")
    assert api.list_instances("shrunk.yaml")[0].case.title == TEXT
    api.fuzz(targets="raising", layers="batch_norm", seed=1, cases=2, output="found")
    found = api.list_instances("found")
    assert found and all("<boom>" in instance.case.why and not instance.case.sources for instance in found)


def test_a_real_script_fails_only_by_the_fault(made):
    script = api.repro(f"cases/{NAME}.yaml[scale=plain]", "wrong")
    for defect, last in ("no_gradient", "AssertionError: gradient of =boom() "), ("", "all as expected"):
        made.write("script.py", script.replace("defect='no_gradient'", f"defect={defect!r}"))
        done = subprocess.run([sys.executable, "-I", "script.py"], capture_output=True, text=True)
        assert last in done.stdout + done.stderr


@pytest.mark.parametrize("language", ["python", "javascript", "csharp"])
def test_a_script_differs_from_a_harmless_one_only_in_comments_and_strings(made, language):
    [result, *_] = (result for result in api.load_run(Path("new.json")).results if result.target == TEXT)

    def script(text, label):
        instance = made.load(case_text(text, label))[0]
        lines = [Line(code="value", step=probe.step, probe=probe.index) for probe in instance.probes]
        told = result.model_copy(update={"message": text, "target": text})
        return write_script(
            Program(instance, Listing(language=language, lines=lines)), told, expect(instance), {text: text}
        )

    def code(text):
        """Every character at which any of the three languages ends a line ends a comment here."""
        inert = r'"(?:\\[\\"bfnrt]|\\u[0-9a-f]{4}|[^"\\\n\r\x85\u2028\u2029])*"|^(?:#|//)[^\n\r\x85\u2028\u2029]*'
        return re.sub(r"-?\d[\d.]*(e[-+]\d+)?|\s", "", re.sub(inert, "", text, flags=re.MULTILINE))

    hostile = script(TEXT, LABEL)
    assert hostile.count("<boom>") > 3 and not RAW.search(hostile)
    assert code(hostile) == code(script("harmless", "harmless"))


def test_the_one_value_that_adapters_put_into_code_must_be_a_number_or_a_word(space):
    def native(value):
        measure = {"option": "batch_norm.epsilon", "candidates": [0.1], "native": value}
        path = space.case(options="{epsilon: $measured}", extra=f"measure: {json.dumps(measure)}")
        return api.list_instances(path)[0].measurement.native

    assert [native(value) for value in ("half_pixel", "0.25", 0.25)] == ["half_pixel", 0.25, 0.25]
    for text in TEXT, "{0!r}+boom()+{0!r}", "DATA[0]":
        with pytest.raises(LayerproofError, match="`native` cannot be"):
            native(text)
