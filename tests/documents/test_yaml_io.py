import math

import pytest

from layerproof import LayerproofError, limits
from layerproof.documents.yaml_io import dump_yaml, read_yaml


def test_scalars_follow_yaml_1_2(space):
    data = read_yaml(space.write("a.yaml", "y: [1e-5, 010, no, on, True, ~, '3', -.inf, 1:30]")).data
    assert data == {"y": [1e-5, 10, "no", "on", True, None, "3", -math.inf, "1:30"]}


def test_every_value_knows_its_line(space):
    lines = read_yaml(space.write("a.yaml", "a:\n  - 1\n\n  - b: 2\n    c: 3\n")).lines
    assert (lines["a",], lines["a", 0], lines["a", 1, "c"]) == (1, 2, 5)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_encodings_and_line_ends_do_not_matter(tmp_path, encoding):
    (tmp_path / "a.yaml").write_bytes("a: é \r\nb: [1, 2]\r\n".encode(encoding))
    assert read_yaml(tmp_path / "a.yaml").data == {"a": "é", "b": [1, 2]}


def test_keys_dates_and_other_notations_stay_text(space):
    data = read_yaml(space.write("a.yaml", "1: 2020-01-01\ntrue: [0x1f, 1_000, =]\n<<: {a: 1}")).data
    assert data == {"1": "2020-01-01", "true": ["0x1f", "1_000", "="], "<<": {"a": 1}}


def test_a_list_may_hold_addresses_and_an_anchor_may_be_redefined(space):
    data = read_yaml(space.write("a.yaml", "a: &x [https://example.org/?q=1]\nb: &x 2\nc: *x")).data
    assert data == {"a": ["https://example.org/?q=1"], "b": 2, "c": 2}


def test_comments_are_told_from_text_that_holds_a_hash(space):
    text = "# one\né: 'é # no'  # two\nb#c: |\n  # no\nd:  # three\n  - [y:z]\n# four"
    comments = list(read_yaml(space.write("a.yaml", text)).comments())
    assert comments == [
        ("# one", ("é",), False),
        ("# two", ("é",), True),
        ("# three", ("d",), True),
        ("# four", None, False),
    ]


def test_a_tab_may_stand_wherever_it_does_not_indent_a_block(space):
    text = "a:\t1\t# one\nb: [y:z,\n\t2]\t\nc: x\ty\t\n  z"
    assert read_yaml(space.write("a.yaml", text)).data == {"a": 1, "b": ["y:z", 2], "c": "x\ty z"}


def test_dumped_text_that_looks_like_a_number_is_read_back_as_text(space):
    data = {"a": ["1e-5", ".5e3", "null", "two\nlines", 1e-5, None]}
    assert read_yaml(space.write("a.yaml", dump_yaml(data))).data == data


BOMB = "a0: &a0 [1, 1, 1, 1, 1, 1, 1, 1]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 8}]\n" for n in range(1, 12))
TOWER = "a0: &a0 [1]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 99))


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("a: 1\nb: 2\na: 3", 3, "given twice"),
        ("a:\n\tb: 1", 2, "tab"),
        ("a: !!python/object/apply:os.getcwd []", 1, "not allowed"),
        ("a: 1\n---\nb: 2", 2, "second document"),
        ("a: &a [*a]", 1, "nested"),
        ("a: *b", 1, "undefined alias"),
        ("a: 1\n[b]: 2", 2, "plain word"),
        ("%YAML 1.7\n---\na: [b:c]", 1, "not valid YAML"),
        ('a: "\\U99999999"', 1, "not valid YAML"),
        ("a: 1\nb: \x07", 2, "not valid YAML"),
        ("a: " + "[" * 100 + "]" * 100, 1, "nested"),
        (BOMB, 7, "values"),
        (TOWER, 65, "nested"),
    ],
    ids=lambda value: str(value)[:16],
)
def test_unclear_or_excessive_files_are_refused_at_their_line(space, text, line, words):
    with pytest.raises(LayerproofError, match=rf"a.yaml:{line}: .*{words}"):
        read_yaml(space.write("a.yaml", text))


def test_a_list_with_too_many_values_is_refused_unparsed(space):
    with pytest.raises(LayerproofError, match=f"more than {limits.DOCUMENT_VALUES:,} commas and lines"):
        read_yaml(space.write("a.yaml", "a: [" + "1," * (limits.DOCUMENT_VALUES + 1)))
