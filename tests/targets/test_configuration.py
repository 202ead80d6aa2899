"""Finding and reading layerproof.toml and manifests."""

import re
import tomllib

import pytest

from layerproof import api, locations
from layerproof.documents.toml_lines import key_lines
from layerproof.errors import LayerproofError
from layerproof.targets import configuration, manifests
from tests.conftest import ROOT

BAD_SETTINGS = [
    ('baseline = "b"\ndefault_target = []', 2, "Did you mean `default_targets`?"),
    ("# a comment\n\ntimeout = 0", 3, "greater than 0"),
    ('\ncases = ["nowhere"]', 2, "there is no folder `nowhere`"),
    ('[targets.a]\nbase = "torch"\n[targets."b c"]\nbase = "torch"', 3, "cannot name a target"),
    ('[targets.a]\nbase = "torch"\npyton = "p"', 3, "Did you mean `python`?"),
    ('\n[targets.a]\npython = "p"', 2, "names nothing to run"),
    ('[targets.a]\nbase = "torch"\npython = "p"\nrequirements = ["x"]', 1, "nothing is installed into your own"),
    ('[targets.a]\ncommand = ["w"]\nadapter = "x"', 1, "is run as it is"),
    ('[targets.a]\ncommand = "python worker.py"', 2, "Write a list"),
    ('[targets.a]\nenv = {}\nbase = "torhc"', 3, "Did you mean `torch`?"),
    ('[targets.a]\nbase = "torch:scrpt"', 2, "Did you mean `script`?"),
    ('[targets.a]\nadapter = "nowhere"', 2, "there is no manifest.toml in `nowhere`"),
    ('[targets.a]\nbase = "tfjs"\npython = "p"', 3, "does not run on Python"),
    ('[targets.a]\ncommand = ["w"]\n[[targets.a.conventions]]\nname = "running_variance"\nchoice = "n"', 5, "`biased`"),
]


@pytest.mark.parametrize(("text", "line", "words"), BAD_SETTINGS)
def test_a_bad_setting_names_file_and_line_and_what_to_do(space, text, line, words):
    (space.folder / "layerproof.toml").write_text(text)
    with pytest.raises(LayerproofError, match=re.escape(words)) as caught:
        api.list_targets()
    assert caught.value.place == f"layerproof.toml:{line}"


def test_bad_syntax_exits_2_with_file_and_line(space):
    space.write("layerproof.toml", "[targets.a]\nbase = torch\n")
    done = space.cli("targets")
    assert done.returncode == 2
    assert "layerproof.toml" in done.stderr and "line 2" in done.stderr


@pytest.mark.parametrize(
    ("text", "line"), [('[project]\nname = "p"\n[tool.layerproof]\ntimeout = "soon"', 4), ("tool = 3", 1)]
)
def test_a_bad_setting_in_pyproject_names_its_line(space, text, line):
    with pytest.raises(LayerproofError) as caught:
        api.list_targets(config=space.write("pyproject.toml", text))
    assert caught.value.place == f"pyproject.toml:{line}"


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ('runtime = "ruby"', 4, "'python'"),
        ('like = "nobody"', 4, "no such family"),
        ('[[families.tiny.needs]]\n[[families.tiny.needs]]\nversions = "new"', 6, "not a range of versions"),
        ('[[families.tiny.known]]\nmessage = "("', 5, "not a regular expression"),
    ],
)
def test_a_bad_manifest_names_file_and_line(tiny, text, line, words):
    tiny.space.write("adapter/manifest.toml", f'[families.tiny]\ntitle = "Tiny"\nprogram = "worker.py"\n{text}')
    with pytest.raises(LayerproofError, match=words) as caught:
        api.list_targets()
    assert caught.value.place == f"adapter/manifest.toml:{line}"


def test_the_nearest_file_with_settings_is_used(space, monkeypatch):
    space.write("layerproof.toml", "timeout = 1")
    space.write("a/pyproject.toml", "[tool.layerproof]\ntimeout = 2")
    monkeypatch.chdir(space.write("a/b/pyproject.toml", "[tool.other]").parent)
    found = configuration.load_configuration()
    assert (found.settings.timeout, found.folder) == (2, space.folder / "a")
    space.write("a/layerproof.toml", "timeout = 3")
    assert configuration.load_configuration().settings.timeout == 3


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_lines_are_counted_past_strings_comments_and_nested_tables(ending):
    rows = [
        'a = """',
        '[not.a.table] \\""" ""',
        '""""  # it\'s [',
        "b = [",
        '  \'\\\', "]\\"", # ]',
        "  ''' '' ''',",
        "]",
        "[[c]]",
        "[[c]]",
        "  [c.'d.e']",
        "f.g = {}",
    ]
    assert tomllib.loads(ending.join(rows))["c"][1] == {"d.e": {"f": {"g": {}}}}
    lines = key_lines(ending.join(rows))
    assert [lines[key] for key in [("a",), ("b",), ("c", 0), ("c", 1), ("c", 1, "d.e", "f", "g")]] == [1, 4, 8, 9, 11]


def test_each_key_of_the_built_in_manifests_is_found_on_its_line():
    texts = [path.read_text(encoding="utf-8") for path in locations.ADAPTERS.glob("*/manifest.toml")]
    found = [(keys[-1], text.split("\n")[line - 1]) for text in texts for keys, line in key_lines(text).items()]
    assert found and [(key, row) for key, row in found if isinstance(key, str) and key not in row] == []


@pytest.mark.parametrize(
    ("page", "records"),
    [
        ("configuration.md", [configuration.ProjectSettings, configuration.TargetSettings]),
        (
            "adapters.md",
            [
                getattr(manifests, name)
                for name in ("Family", "Needs", "SmallBuild", "ConventionEntry", "KnownFault", "Remedy", "Variant")
            ],
        ),
    ],
)
def test_every_key_is_documented(page, records):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    assert [key for record in records for key in record.model_fields if f"`{key}`" not in text] == []


def test_the_documented_examples_are_valid(space):
    def examples(page):
        return re.findall(r"```toml\n(.*?)```", (ROOT / "docs" / page).read_text(encoding="utf-8"), re.DOTALL)

    [manifest] = examples("adapters.md")
    space.write("conformance/adapter/manifest.toml", manifest)
    (space.folder / "layer-cases").mkdir()
    space.write("layerproof.toml", "\n".join(examples("configuration.md")))
    listing = api.list_targets()
    assert listing.defaults == ("torch", "nightly")
    assert [target.name for target in listing.targets[-5:]] == ["nightly", "source", "deployed", "mine", "binding"]
