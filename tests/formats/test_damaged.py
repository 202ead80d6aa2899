"""Whatever happens to a sample's bytes or to its data, it is refused with its name, or it can be used to the end."""

import contextlib
import io
import json
import re
import shutil
import tomllib
from pathlib import Path

import numpy as np
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from layerproof import LayerproofError, api
from layerproof.gate.baseline_file import dump_baseline, read_baseline
from layerproof.port.inputs import load_inputs
from layerproof.runner.cache import Cache
from tests.formats.readers import READERS, SAMPLES, read

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning", "ignore:Reading `.npy`")

PIECES = [
    *(character.encode() for character in "\n\r\t :,-=.[]{}\"'#&*!|>%?$\\\0\x7f\x85\xa0\ufeff\u2028"),
    *(
        b"\xff",
        b"\xff\xfe",
        b'"""',
        b"---\n",
        b"\\ud800",
        b"\\U99999999",
        b"&a ",
        b"*a",
        b"<<: ",
        b"1e999",
        b"9" * 5000,
    ),
]
WORDS = [
    "",
    "x",
    "$use",
    "$layout.shape",
    "~x",
    "a\0",
    "(",
    "a[b=1|2]",
    "good",
    "pass",
    "fail",
    "nan",
    "\ud800",
    "é" * 300,
]
NUMBERS = [-1, 0, 1, 2, 0.5, 1e-300, 1e300, 10**6, 2**63, 10**299, float("nan"), float("inf")]
JUNK = st.recursive(
    st.none() | st.booleans() | st.sampled_from(NUMBERS) | st.sampled_from(WORDS),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(WORDS), inner, max_size=1),
    max_leaves=3,
)
ALIKE = {str: st.sampled_from(WORDS), int: st.sampled_from(NUMBERS), float: st.sampled_from(NUMBERS), list: st.just([])}


@st.composite
def damaged_bytes(draw, data):
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.randoms(use_true_random=True)).randrange(len(data) + 1)
        piece = draw(st.sampled_from(PIECES) | st.binary(max_size=2))
        data = data[:start] + piece + data[start + draw(st.sampled_from([0, 0, 1, 1, 9, 10**6])) :]
    return data


def places(data):
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        yield from places(data[key]) if isinstance(data[key], dict | list) else ()


@st.composite
def damaged_data(draw, sound):
    """Each kind of key is as likely as any other, however often it occurs."""
    data, random = json.loads(json.dumps(sound)), draw(st.randoms(use_true_random=True))
    found = list(places(data))
    kind = random.choice(sorted({key for _, key in found}, key=str))
    parent, key = random.choice([place for place in found if place[1] == kind])
    if random.random() < 0.15:
        del parent[key]
    else:
        parent[key] = draw(ALIKE.get(type(parent[key]), JUNK) if random.random() < 0.7 else JUNK)
    return data


def as_toml(data, top=True):
    if isinstance(data, dict):
        pairs = [f"{json.dumps(key)} = {as_toml(value, False)}" for key, value in data.items() if value is not None]
        return "\n".join(pairs) if top else f"{{{', '.join(pairs)}}}"
    if isinstance(data, list):
        return f"[{', '.join(as_toml(item, False) for item in data if item is not None)}]"
    return repr(data) if isinstance(data, float) else json.dumps(data)


CODECS = {
    ".yaml": (yaml.safe_load, yaml.safe_dump),
    ".toml": (tomllib.loads, as_toml),
    ".json": (json.loads, json.dumps),
}


def use(name):
    """What the commands go on to do with a file that was read."""
    if name.endswith(".json"):
        whole = [name, SAMPLES / "shard-2-of-2.json"] if name.startswith("shard") else [name]
        api.export_csv(name)
        api.report(whole, output="out")
        api.report("out", output=None)
        api.diff(SAMPLES / "results.json", "out", output="out")
        with pytest.raises(LayerproofError):
            api.check(results=whole, baseline=Path("out/baseline.yaml"), update=True, output=None)
    elif name.startswith("baseline"):
        known = read_baseline(Path(name))
        assert read("baseline.yaml", dump_baseline(known).encode(), Path("again")) == known
    elif name.endswith(".toml"):
        api.list_targets(config=name if name != "manifest.toml" else "own.toml")
    elif name != "map.yaml":
        api.validate(name)


def require_refused_or_usable(name, data):
    shutil.rmtree("out", ignore_errors=True)
    try:
        read(name, data, Path())
    except LayerproofError as error:
        assert error.place.startswith(name)
    else:
        with contextlib.suppress(LayerproofError):
            use(name)


@pytest.fixture
def folder(space, monkeypatch):
    monkeypatch.setenv("LAYERPROOF_CACHE", str(space.folder / "cache"))
    space.write("own.toml", "[targets.mine]\nadapter = '.'")
    space.write("layerproof.toml", "builtin_cases = false")
    shutil.copy(SAMPLES / "case.yaml", "case.yaml")


@pytest.mark.parametrize("name", READERS)
def test_each_sample_can_be_used_to_the_end(folder, name):
    read(name, (SAMPLES / name).read_bytes(), Path())
    use(name)


@pytest.mark.parametrize("name", READERS)
@settings(max_examples=45)
@given(data=st.data())
def test_damaged_bytes(folder, name, data):
    require_refused_or_usable(name, data.draw(damaged_bytes((SAMPLES / name).read_bytes())))


@pytest.mark.parametrize("name", READERS)
@settings(max_examples=45)
@given(data=st.data())
def test_damaged_data(folder, name, data):
    load, dump = CODECS[Path(name).suffix]
    sound = load((SAMPLES / name).read_text(encoding="utf-8"))
    require_refused_or_usable(name, dump(data.draw(damaged_data(sound))).encode())


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (r'"seconds": [\d.]+', '"seconds": NaN'),
        (r'"faults": \[.*?\]', '"faults": []'),
        (r'"ids": \[".*?"\]', '"ids": []'),
    ],
)
def test_results_that_no_report_could_show_are_refused(space, old, new):
    text = re.sub(old, new, (SAMPLES / "results-today.json").read_text(encoding="utf-8"))
    with pytest.raises(LayerproofError, match=rf"r\.json \(.*\): `{new.split(chr(34))[1]}` cannot be"):
        api.report(space.write("r.json", text))


def saved(save):
    file = io.BytesIO()
    save(file, np.arange(6.0).reshape(3, 2))
    return file.getvalue()


@settings(max_examples=150)
@given(damaged_bytes(saved(np.save)) | damaged_bytes(saved(np.savez)) | damaged_bytes(saved(np.savez_compressed)))
def test_a_damaged_array_is_refused_or_holds_numbers(space, data):
    Path("x.npy").write_bytes(data)
    try:
        [instance] = space.load("title: T\nmodel: relu\ninputs: {x: {file: x.npy}}")
        assert instance.inputs[0].array().dtype == np.float64
    except LayerproofError as error:
        assert error.place == "case.yaml:3"
    try:
        assert all(array.dtype.kind in "fiubc" for each in load_inputs("x.npy") for array in each.arrays)
    except LayerproofError as error:
        assert error.place == "x.npy"


@settings(max_examples=40)
@given(st.data())
def test_a_damaged_entry_of_the_cache_is_a_miss(tmp_path, data):
    folder = tmp_path / str(len(list(tmp_path.iterdir())))
    with Cache(folder, 10**7) as cache:
        cache.put(b"key", b"value" * 9)
    [file] = folder.glob("*.sqlite3")
    file.write_bytes(data.draw(damaged_bytes(file.read_bytes())))
    with Cache(folder, 10**7) as cache:
        assert cache.get(b"key", bytes) in (b"value" * 9, None)
        cache.put(b"other", b"value")
