import contextlib
import os
import subprocess
import sys
from pathlib import Path

import pytest


def test_findings_alone_do_not_fail_a_run_and_are_printed_grouped(space):
    space.fakes(fake={"DEFECT": "no_gamma"})
    done = space.cli("run", "batch_norm/flags_by_mode", "-t", "fake")
    assert done.returncode == 0
    assert "24 instances, only when `scale` is true" in done.stdout
    assert len(done.stdout.splitlines()) < 15
    written = {path.name for path in Path("layerproof-report").iterdir()}
    assert written == {"results.json", "index.html", "junit.xml", "summary.md"}


def test_a_bad_case_exits_2_before_any_framework_starts(space):
    space.write("layerproof.toml", f"[targets.spy]\ncommand = ['{sys.executable}', '-c', 'open(\"started\", \"w\")']")
    space.case("cases/a.yaml")
    space.case("cases/z.yaml", "{momentum: 0.9}")
    done = space.cli("run", "cases", "-t", "spy")
    assert done.returncode == 2
    assert "cases/z.yaml:3: unknown key `momentum`" in done.stderr
    assert not Path("started").exists()
    space.cli("run", "cases/a.yaml", "-t", "spy")
    assert Path("started").exists()


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        (["run", "-t", "torhc"], "Did you mean `torch`?"),
        (["run", "-t", "torch:scrip"], "Did you mean `script`?"),
        (["run", "smoke", "-t", "fake", "-j", "0"], "above 0"),
        (["run", "smoke", "-t", "fake", "-o", "layerproof.toml/out"], "cannot write here"),
        (["run", "--config", "none.toml"], "cannot read the file"),
        (["report", "none.json"], "cannot read the file"),
        (["explain", "batch_norm/flags", "-t", "fake"], "Name one"),
    ],
)
def test_bad_input_exits_2_with_advice(space, words, advice):
    done = space.cli(*words)
    assert (done.returncode, advice in done.stderr) == (2, True), done.stderr


@pytest.mark.parametrize(
    ("defect", "words"), [("absent", "Install the library."), ("dies_at_start", "libfoo"), ("future", "protocol 99")]
)
def test_a_named_target_that_cannot_start_exits_2_and_the_others_are_reported(space, defect, words):
    space.fakes(fake={}, other={"DEFECT": defect})
    done = space.cli("run", "smoke/output", "-t", "other", "-t", "fake")
    assert (done.returncode, words in done.stderr) == (2, True)
    assert "no fault in fake; other could not run" in Path("layerproof-report/summary.md").read_text()


def test_list_and_validate(space):
    space.case("cases/hard.yaml", "{epsilon: 0}", "dtype: bfloat16\nsteps: [forward: x]")
    space.write("cases/hard.yaml", Path("cases/hard.yaml").read_text().replace("[6, 3]", "[6, 3], normal: {mean: 60}"))
    assert space.cli("list", "cases").stdout == "hard\n"
    done = space.cli("validate", "cases")
    assert done.returncode == 0
    assert "hard will be inconclusive" in done.stdout
    assert [result.verdict for result in space.run("smoke/output").results] == ["pass"]


def test_an_ill_conditioned_case_is_inconclusive_even_if_the_target_is_wrong(space):
    space.fakes(fake={"DEFECT": "offset"})
    space.write("cases/a.yaml", "title: T\nmodel: batch_norm\ninputs: {x: {shape: [6, 3], normal: {mean: 1e7}}}")
    assert [result.verdict for result in space.run_even_if_unjudged().results] == ["inconclusive"]


def test_a_terminal_gets_live_progress(space):
    leader, follower = os.openpty()
    env = {**os.environ, "TERM": "xterm"}
    child = subprocess.Popen(
        space.command("run", "smoke/output", "-t", "fake"), stdout=follower, stderr=follower, env=env
    )
    os.close(follower)
    shown = b""
    with open(leader, "rb", buffering=0) as terminal, contextlib.suppress(OSError):  # noqa: PTH123
        while chunk := terminal.read(4096):
            shown += chunk
    assert child.wait() == 0
    assert "━" in shown.decode()


@pytest.mark.parametrize("words", [["--help"], ["targets", "--help"]])
def test_help_cuts_no_summary_short(space, words):
    listed = space.cli(*words, env={**os.environ, "COLUMNS": "80"}).stdout.partition("Commands:")[2]
    assert listed and "..." not in listed


def test_help_imports_nothing_heavy():
    code = "import sys, layerproof.cli.commands; print({'numpy', 'pydantic', 'jinja2', 'yaml'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"


def test_text_that_the_terminal_cannot_show_is_spelled_out(space):
    space.case(title="Größe")
    done = space.cli("explain", "cases/plain.yaml", "-t", "fake", env={**os.environ, "PYTHONIOENCODING": "ascii"})
    assert (done.returncode, "Gr\\xf6\\xdfe" in done.stdout) == (0, True)
