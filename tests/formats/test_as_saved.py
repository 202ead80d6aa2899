"""A file gives the same however it was saved; where it is unclear, the message names the line and the cause."""

import codecs
import json
from pathlib import Path

import pytest

from layerproof import LayerproofError, api
from layerproof.gate.baseline_file import read_baseline
from layerproof.targets.configuration import load_configuration
from tests.formats.readers import READERS, SAMPLES, read

SAVINGS = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "mixed line ends": lambda text: text.replace("\n", "\r\n", 3).encode(),
    "UTF-16": lambda text: codecs.BOM_UTF16_LE + text.replace("\n", "\r\n").encode("utf-16-le"),
    "UTF-16 BE": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "trailing spaces": lambda text: text.replace("\n", "  \n").encode(),
    "no last line end": lambda text: text.rstrip().encode(),
}


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("name", READERS)
def test_the_way_of_saving_does_not_matter(space, name):
    plain, folder = read(name, sample(name).encode(), space.folder), space.folder / "mes données"
    assert [way for way, save in SAVINGS.items() if read(name, save(sample(name)), folder) != plain] == []


@pytest.mark.parametrize(
    ("name", "old", "spellings"),
    [
        ("case.yaml", "epsilon: 1e-3", ["epsilon: 0.001", "epsilon: '1e-3'", 'epsilon: "0.001"', "epsilon: 1.0E-03"]),
        ("case.yaml", "[true, false]", ["[True, FALSE]", "[yes, no]", "['true', 'No']"]),
        ("case.yaml", "shape: [6, 3]", ["shape: ['6', 3.0]", "shape: [6e0, '3e0']", "shape: [6,3]"]),
        ("case.yaml", "format: 1", ["format: '1'", "---\nformat: 1"]),
        ("distribution.yaml", "scale: 2", ["scale: '2'", "scale: {constant: '2e0'}"]),
        ("baseline-today.yaml", "flaky: true", ["flaky: True", "flaky: yes", "flaky: 'yes'"]),
        ("layerproof.toml", "timeout = 30", ['timeout = "30"', "timeout = 3e1", "\ttimeout\t=\t30", "timeout = '3e1'"]),
        ("layerproof.toml", "= false", ['= "no"', "= false  # off"]),
        ("pyproject.toml", "= false", ['= "no"']),
        ("manifest.toml", "default = true", ['default = "yes"']),
        ("manifest.toml", "format = 1", ['format = "1"']),
        ("map.yaml", "format: 1", ["format: '1'"]),
    ],
)
def test_the_spelling_of_numbers_and_switches_does_not_matter(space, name, old, spellings):
    assert old in sample(name)
    found = [read(name, sample(name).replace(old, new).encode(), space.folder) for new in (old, *spellings)]
    assert found[1:] == found[:1] * len(spellings)


def test_a_switch_inside_text_is_left_as_written(space):
    space.write("layerproof.toml", "baseline = 'a = True,'  # = yes\n[targets.a]\ncommand = ['''b = No\n''']")
    settings = load_configuration().settings
    assert (settings.baseline, settings.targets["a"].command) == ("a = True,", ("b = No\n",))


@pytest.mark.parametrize(
    ("name", "old", "new", "words"),
    [
        ("case.yaml", "grad: overwrite", "dtype: float64", "`dtype` is given twice"),
        ("case.yaml", "  - train", "\t- train", "a tab"),
        ("case.yaml", "epsilon: 1e-3", "epsilon: 0,001", "with a point"),
        ("case.yaml", "[true, false]", "[0,001]", "as in 0.001"),
        ("case.yaml", "[true, false]", "[0,5, 0,25]", "as in 0.5"),
        ("case.yaml", "[1, 2, 3]", "[1,5, 2,5, 3,5]", "as in 1.5"),
        ("case.yaml", "dtype: float32", "dtype:\xa0float32", "no-break space"),
        ("case.yaml", "format: 1", "format:\xa01", "no-break space"),
        ("case.yaml", "format: 1", "```yaml", "backticks"),
        ("case.yaml", "float32", "\uff46loat32", "fullwidth"),
        ("case.yaml", "tags:", "Tags:", "Did you mean `tags`?"),
        ("case.yaml", "x: {shape", "x: {<<: {}, shape", "merges no mappings"),
        ("baseline.yaml", "note:", "cause:", "`cause` is given twice"),
        ("baseline.yaml", "note:", "notes:", "Did you mean `note`?"),
        ("baseline.yaml", "  good", "\tgood", "a tab"),
        ("map.yaml", "port:", "prot:", "Did you mean `port`?"),
        ("layerproof.toml", "timeout = 30", "builtin_cases = true", "`builtin_cases` is given twice"),
        ("layerproof.toml", "[targets.binding]", "[targets.source]", "`[targets.source]` is given twice"),
        ("layerproof.toml", "timeout = 30", "timeout = 30,5", "as in 30.5"),
        ("layerproof.toml", "= false", "= no", "Write `false`"),
        ("layerproof.toml", "timeout = 30", "timeout =\xa030", "no-break space"),
        ("layerproof.toml", "timeout = 30", "timeout: 30", "Write `key = value`"),
        ("layerproof.toml", '"torch:script"', "\u201ctorch\u201d", "curly quotes"),
        ("layerproof.toml", '"torch:script"', "torch", "text in quotes"),
        ("layerproof.toml", "~/venv/bin/python", "C:\\Users\\me\\python.exe", "single quotes"),
        ("manifest.toml", "timeout = 90", "title = 'Again'", "`title` is given twice"),
    ],
)
def test_what_is_unclear_is_refused_with_its_line_and_cause(space, name, old, new, words):
    before, found, after = sample(name).partition(old)
    assert found
    with pytest.raises(LayerproofError) as caught:
        read(name, (before + new + after).encode(), space.folder)
    assert caught.value.place == f"{name}:{1 + before.count(chr(10))}"
    assert words in str(caught.value)


@pytest.mark.parametrize(
    ("name", "old", "new", "keys", "words"),
    [
        ("layerproof.toml", "timeout = 30", 'timeout = "30,5"', "timeout", "as in 30.5"),
        ("layerproof.toml", "cases = []", "cases = ['~nobody-at-all/cases']", "cases", "there is no folder"),
        ("pyproject.toml", "timeout = 30", "timeuot = 30", "tool.layerproof.timeuot", "Did you mean `timeout`?"),
    ],
)
def test_a_bad_setting_is_refused_with_its_keys_and_cause(space, name, old, new, keys, words):
    with pytest.raises(LayerproofError) as caught:
        read(name, sample(name).replace(old, new).encode(), space.folder)
    assert caught.value.place == f"{name} ({keys})"
    assert words in str(caught.value)


def test_another_encoding_is_refused_as_such(space):
    with pytest.raises(LayerproofError, match=r"case\.yaml:2: this is not UTF-8"):
        read("case.yaml", sample("case.yaml").encode("cp1252"), space.folder)


@pytest.mark.parametrize("text", ['[tool."layerproof"]\ntimeout = 7', "[tool]\nlayerproof.timeout = 7"])
def test_settings_in_pyproject_are_found_however_their_table_is_spelled(space, text):
    (space.folder / "layerproof.toml").unlink()
    Path("pyproject.toml").write_text(text, encoding="utf-16")
    assert load_configuration().settings.timeout == 7


def test_a_case_that_a_program_wrote_as_json_keeps_its_emoji(space):
    text = json.dumps({"title": "Fine \U0001f600", "model": "relu", "inputs": {"x": {"shape": [2]}}})
    assert space.load(text)[0].case.title == "Fine \U0001f600"


@pytest.mark.parametrize("way", ["BOM", "CRLF", "UTF-16"])
def test_an_update_keeps_the_encoding_the_line_ends_and_the_notes(space, way):
    space.fakes(good={}, wrong={"DEFECT": "no_gamma"})
    baseline = space.write("mes données/la base.yml", "")
    baseline.unlink()
    api.check(SAMPLES / "case.yaml", targets=["good", "wrong"], baseline=baseline, update=True, output="run")
    saved = SAVINGS[way](baseline.read_text(encoding="utf-8").replace('note: ""', "note: C'est exprès.  # à revoir"))
    baseline.write_bytes(saved)
    api.check(results="run", baseline=baseline, update=True, output=None)
    assert baseline.read_bytes() == saved
    assert read_baseline(baseline)["wrong"]["case[scale=true,layout=rows]"].note.endswith("exprès.")
