"""The site, from runs that are written out here. tests/docs builds one from real runs, as docs/site.md shows."""

import json
import re
import shutil
from itertools import count
from pathlib import Path
from urllib.parse import urlsplit
from xml.etree import ElementTree

import pytest
from typer.testing import CliRunner

from layerproof import api
from layerproof.cli.commands import app
from layerproof.errors import LayerproofError
from layerproof.report.site import records
from layerproof.report.site.public import public_link, public_text
from tests import chromium
from tests.conftest import ROOT
from tests.report.written_run import MISMATCH

PASS = {}
BAD = {"verdict": "fail", "mismatch": MISMATCH, "cause": "gamma_ignored", "causes": [{"faults": ["gamma_ignored"]}]}
RAISES = {"verdict": "error", "message": "ValueError: no kernel"}
CRASH = {"verdict": "crash", "message": "the process died"}
INTENDED = {"verdict": "error", "message": "ValueError: epsilon is 0", "intended": "https://example.org/why"}
ARM = {"platform": "Linux aarch64"}


@pytest.fixture
def store(space):
    """Stores a run of one release, with one result for each of the instances `a`, `b` and so on."""
    numbers = count()

    def store(version, *results, target=None, data="1", **more):
        target = {"name": f"mxnet@{version}", "framework": "MXNet", "version": version} | (target or {})
        blank = {"target": target["name"], "layers": ["batch_norm"], "verdict": "pass", "cause": None, "message": ""}
        results = [blank | {"id": id_} | result for id_, result in zip("abcdef", results, strict=False)]
        instances = {result["id"]: {"case": result["id"], "digest": data} for result in results}
        run = {"format": 1, "targets": [target], "results": results, "instances": instances}
        run["selections"] = [{"targets": [target["name"]]}]
        return space.write(f"runs/{next(numbers)}.json", json.dumps(run | more))

    return store


def framework_of(*runs, **options):
    [framework] = api.site(runs, output=None, **options).frameworks
    return framework


def states_of(fault):
    return [[one.state for one in strip.releases] for strip in fault.strips]


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_text() for path in Path(folder).rglob("*.*")}


def test_a_fault_comes_and_goes_in_the_order_of_versions(store):
    framework = framework_of(store("1.10.0", PASS), store("1.9.0", BAD), store("1.9.0rc1", PASS), store("1.9.1"))
    assert framework.releases == ("1.9.0rc1", "1.9.0", "1.9.1", "1.10.0")
    [fault] = framework.faults
    assert states_of(fault) == [["passes", "seen", "not run", "passes"]]
    changes = [(one.kind, one.after, one.by) for one in fault.strips[0].transitions]
    assert changes == [("introduced", "1.9.0rc1", "1.9.0"), ("fixed", "1.9.0", "1.10.0")]
    assert (fault.fixed, framework.overall.newest.tone) == (True, "pass")


@pytest.mark.parametrize(
    ("results", "options", "state"),
    [
        ([{"id": "other"}], {}, "not run"),
        ([{"verdict": "unsupported"}, {"verdict": "broken"}, PASS], {}, "not run"),
        ([PASS, PASS], {"data": "2"}, "not run"),
        ([PASS, PASS], {"data": ""}, "not run"),
        ([{"unobserved": {"output": "hidden"}}, {"flaky": {**RAISES, "cause": None}}], {}, "not run"),
        ([PASS, PASS], {"target": ARM}, "not run"),
        ([PASS, PASS], {"target": {"name": "mxnet@2.0:symbol"}}, "not run"),
        ([], {"target": {"version": "", "unavailable": {"reason": "no wheel"}}}, "not run"),
        ([PASS], {"incomplete": True}, "partly run"),
        ([PASS, RAISES], {}, "fails otherwise"),
    ],
)
def test_what_did_not_pass_is_never_fixed(store, results, options, state):
    framework = framework_of(store("1.0", BAD, BAD), store("2.0", *results, **options))
    [fault] = [fault for fault in framework.faults if fault.cause]
    [strip] = [strip for strip in fault.strips if strip.is_affected]
    assert ([one.state for one in strip.releases], strip.transitions, fault.fixed) == (["seen", state], (), False)
    assert framework.overall.newest.tone != "pass"


@pytest.mark.parametrize(("old", "new"), [("1.0+cpu", "1.0+cu128"), ("nightly", "1.0")])
def test_nothing_is_fixed_between_releases_that_have_no_order(store, old, new):
    [fault] = framework_of(store(old, BAD), store(new, PASS)).faults
    assert (states_of(fault), fault.fixed) == ([["seen", "passes"]], False)


def test_a_pass_on_the_data_of_an_older_failure_fixes_nothing(store):
    runs = store("1.0", PASS), store("2.0", BAD), store("3.0", BAD, data="2"), store("4.0", PASS)
    [fault] = framework_of(*runs).faults
    assert (states_of(fault), fault.fixed) == ([["passes", "seen", "seen", "not run"]], False)


def test_a_kernel_s_fault_is_not_its_framework_s(store):
    kernel = {"target": {"name": "fused", "framework": "torch"}, "instances": {"a": {"case": "a", "call": "check()"}}}
    assert framework_of(store("1.0", BAD, **kernel)).name == "fused on PyTorch"


def test_an_order_dependent_fault_is_never_fixed(store):
    leaking = {"in_company": {"verdict": "fail", "cause": None, "message": ""}}
    [fault] = framework_of(store("1.0", leaking), store("2.0", PASS)).faults
    assert states_of(fault) == [["seen", "not run"]]


def test_each_layer_is_fixed_on_its_own(store):
    dense = {**BAD, "layers": ["dense"]}
    framework = framework_of(store("1.0", BAD, dense), store("2.0", PASS, dense))
    assert {fault.layers: fault.fixed for fault in framework.faults} == {("batch_norm",): True, ("dense",): False}
    assert [coverage.newest.summary for coverage in framework.layers.values()] == ["no fault", "1 fault"]


def test_runs_that_disagree_are_all_shown(store):
    amd, intel = ({"processors": [{"architecture": "x", "vendor": v, "portable": True}]} for v in ("AMD", "Intel"))
    runs = store("1.0", BAD, target=amd), store("1.0", PASS, target=intel), store("1.0", PASS, target=ARM)
    [fault] = api.site(runs, output="site").frameworks[0].faults
    assert states_of(fault) == [["passes"], ["runs disagree"]]
    assert re.search(r"shows in <a.*\(AMD\).* pass in <a.*\(Intel\)", files_in("site")["layers/batch_norm.html"])


def test_the_gravest_come_first_and_intended_behaviour_is_counted_apart(store):
    framework = framework_of(store("1.0", INTENDED, RAISES, CRASH, BAD))
    assert [fault.severity for fault in framework.faults] == ["wrong", "crash", "exception", "intended"]
    assert (framework.overall.newest.faults, framework.overall.newest.intended) == (3, 1)


def test_a_partial_run_says_so(store):
    shard = {"index": 1, "count": 2, "work": "w", "positions": [0]}
    selected = [{"targets": ["mxnet"], "layers": ["batch_norm"]}]
    runs = store("1.0", PASS, shard=shard), store("2.0", PASS, selections=selected), store("3.0", PASS, incomplete=True)
    api.site(runs, output="site")
    files = files_in("site")
    for words in "only shard 1 of 2", "only selected cases", "interrupted, so results are missing":
        assert words in files["frameworks/mxnet.html"]
    assert all("interrupted" in files[name] for name in ("index.html", "layers/batch_norm.html", "badges/mxnet.svg"))
    assert [one.partial for one in framework_of(*runs, store("2.0", PASS)).overall.releases] == [True, False, True]


def test_a_report_s_folder_is_not_taken_for_the_site(store):
    run = store("1.0", PASS)
    api.report(run, output="report")
    with pytest.raises(LayerproofError, match="this folder holds a report"):
        api.site(run, output="report")


def test_addresses_depend_on_neither_the_order_nor_the_number_of_runs(store):
    runs = [store("1.0", BAD), store("2.0", RAISES, BAD), store("2.0", CRASH, BAD)]
    api.site(runs, output="one")
    api.site([*reversed(runs), shutil.copy(runs[0], "copy.json")], output="other")
    assert files_in("one") == files_in("other")
    [alone] = framework_of(runs[0]).faults
    assert (
        alone.page == "frameworks/mxnet.html#mxnet-batch_norm-gamma_ignored-e02cdb966820"
    )  # links to it are published
    assert all(
        f'id="{alone.id}"' in files_in("one")[page] for page in ("layers/batch_norm.html", "frameworks/mxnet.html")
    )


def test_stored_runs_of_format_1_and_their_baseline_s_notes_are_shown(space):
    samples = ROOT / "tests/formats/1"
    runs = [samples / name for name in ("results.json", "results-today.json", "shard-1-of-2.json", "shard-2-of-2.json")]
    done = CliRunner().invoke(app, ["site", *map(str, runs), f"--baseline={samples / 'baseline.yaml'}"])
    assert done.stdout.startswith("Wrote layerproof-site/index.html: 1 layer in 1 release of 1 framework.")
    page = files_in("layerproof-site")["layers/batch_norm.html"]
    assert all(
        words in page for words in ("gamma is ignored", "Written by layerproof;", "on purpose", "torch.nn.BatchNorm2d")
    )
    assert "only shard" not in files_in("layerproof-site")["data.json"]


def test_building_again_removes_our_stale_files_and_no_other(store):
    api.site(store("1.0", {"layers": ["conv"]}), output="site")
    mine = {"layers/copy.html": files_in("site")["layers/conv.html"], "badges/mine.svg": "<svg/>", "CNAME.txt": "me"}
    for name, text in mine.items():
        Path("site", name).write_text(text)
    run = store("1.0", PASS)
    api.site(run, output="site")
    api.site(run, output="fresh")
    assert files_in("site") == files_in("fresh") | mine


@pytest.mark.parametrize("name", ["index.html", "data.json", "layers/batch_norm.html"])
def test_a_file_of_the_user_s_stops_the_build_before_anything_is_written(store, space, name):
    space.write(f"site/{name}", "mine")
    with pytest.raises(LayerproofError, match="did not write this file"):
        api.site(store("1.0", PASS), output="site")
    assert files_in("site") == {name: "mine"}


def test_bad_input_is_named(store, space):
    with pytest.raises(LayerproofError, match=r"cut\.json:1: not valid JSON"):
        api.site([store("1.0", PASS), space.write("cut.json", "{")], output="site")
    with pytest.raises(LayerproofError, match="no results are named"):
        api.site([], output="site")
    assert not Path("site").exists()


@pytest.mark.parametrize(
    ("text", "published"),
    [
        ('File "/home/ann/my work/net.py", line 3', 'File ".../net.py", line 3'),
        (r"C:\Users\Ann Lee\net.dll and \\server\ann\x", ".../net.dll and .../"),
        ("PATH=/opt/ann:~/ann/bin:../ann/x, -I/home/ann file:///home/ann", "PATH=.../:.../:.../, .../ .../"),
        ("https://ann:pw@example.org/a/b?key=k HF_TOKEN=abc", "https://***@example.org/a/b?*** HF_TOKEN=***"),
        ("conv/edges[a=1/2] x / y // z (a)/b/c </b>", "conv/edges[a=1/2] x / y // z (a)/b/c </b>"),
    ],
)
def test_local_paths_and_secrets_are_not_published(text, published):
    assert public_text(text) == published


def test_only_web_addresses_without_a_secret_become_links():
    refused = ["javascript:alert(1)", "//example.org", "file:///home/ann", "https://ann:pw@example.org/", "http://a b"]
    assert not any(map(public_link, refused))
    assert public_link("https://example.org/1?token=t") == "https://example.org/1"
    assert public_link("https://example.org/a.html#b") == "https://example.org/a.html#b"


def test_the_manual_names_every_key_of_the_data():
    section = (ROOT / "docs/site.md").read_text().partition("\n## data.json")[2]
    models = [one for one in vars(records).values() if hasattr(one, "model_fields")]
    assert [key for model in models for key in model.model_fields if f"`{key}`" not in section] == []


@pytest.mark.browser
def test_a_stranger_s_text_stays_text_and_every_link_leads_somewhere_on_a_phone_too(store, space, tab):
    text = '../../<img src=x>"]]>&\x07\u202e\ud800' + "w" * 300 + " /home/S3CR3T/x https://S3CR3T:S3CR3T@example.org"
    result = {**RAISES, "id": text, "message": text, "workaround": text, "upstream": "javascript:alert(1)"}
    stranger = {"name": text, "framework": text, "platform": text, "versions": {text: text}}
    layers = [text, "Conv", "conv", "conv/", "..", "", "nul"]
    runs = [
        store("1.0", BAD, INTENDED),
        store("1.0", PASS),
        store("2.0", PASS, target={"framework": "mxnet "}),
        store(text, {**result, "layers": layers}, target=stranger, layerproof=text),
    ]
    site = api.site(runs, output="below/site")
    files = files_in("below/site")
    assert len(files_in("below")) == len({name.lower() for name in files})
    assert (len(set(site.layers.values())), len({one.page for one in site.frameworks})) == (len(layers) + 1, 3)
    assert not any("S3CR3T" in (name + content).upper() for name, content in files.items())
    badges = [ElementTree.fromstring(content) for name, content in files.items() if name.endswith(".svg")]
    assert {node.tag.partition("}")[2] for badge in badges for node in badge.iter()} == {"svg", "rect", "g", "text"}

    tab.set_viewport_size({"width": 360, "height": 700})
    anchors, links = set(), set()
    for name in files:
        path = space.folder / "below/site" / name
        anchors.add(path.as_uri())
        if path.suffix == ".html":
            with chromium.opened(tab, path) as page:
                found = page.evaluate("""() => ({
                    ids: [...document.querySelectorAll("[id]")].map((one) => one.id),
                    links: [...document.links].map((one) => one.href),
                    foreign: document.querySelectorAll("img, script").length,
                    overflow: document.documentElement.scrollWidth - innerWidth,
                })""")
            assert (found["foreign"], found["overflow"], len(set(found["ids"]))) == (0, 0, len(found["ids"])), name
            anchors |= {f"{path.as_uri()}#{id_}" for id_ in found["ids"]}
            links |= set(found["links"])
    assert links - anchors == {"https://example.org/why"}
    assert {urlsplit(link).path for link in anchors} <= {urlsplit(link).path for link in links}
