"""Targets that cannot run here, and downloads that the user should hear of."""

import json

import pytest

from layerproof import api
from layerproof.runner.progress import Progress
from layerproof.targets.mirrors import Sources
from layerproof.targets.target import TargetUnavailable
from tests.targets.packages import make_wheel

GPU = 'variants.gpu = { about = "on a GPU", needs_program = "no-such-gpu-tool" }'


class Announcements(Progress):
    """Each with the wheels that had been asked for by then."""

    def __init__(self, index):
        self.index = index
        self.heard = []

    def announce(self, text):
        self.heard.append((text, [path for path in self.index.requests if path.endswith(".whl")]))


@pytest.fixture
def no_node(space, no_mirrors, monkeypatch):
    monkeypatch.setenv("PATH", str(space.folder / "empty"))


def test_without_node_a_default_target_is_unavailable_and_the_others_run(space, no_node, monkeypatch):
    monkeypatch.setattr("layerproof.targets.manifests.default_targets", lambda: ["tfjs", "fake"])
    done = api.run("smoke/output")
    assert "Install Node.js" in done.targets[0].unavailable.remedy
    assert [(result.target, result.verdict) for result in done.results] == [("fake", "pass")]


def test_without_node_a_named_target_exits_2_and_the_others_are_reported(space, no_node):
    done = space.cli("run", "smoke/output", "-t", "tfjs", "-t", "fake")
    assert done.returncode == 2
    assert "tfjs is unavailable" in done.stderr and "Install Node.js" in done.stderr
    stored = json.loads((space.folder / "layerproof-report" / "results.json").read_text())
    assert [(result["target"], result["verdict"]) for result in stored["results"]] == [("fake", "pass")]


def test_a_variant_whose_program_is_missing_is_unavailable_and_installs_nothing(tiny):
    tiny.configure(manifest=GPU)
    with pytest.raises(TargetUnavailable, match="it runs on a GPU, and `no-such-gpu-tool` is not on PATH"):
        tiny.install("tiny:gpu")
    assert tiny.environments() == ()


def test_it_is_unavailable_also_after_another_variant_built_the_environment(tiny):
    tiny.configure(manifest=GPU)
    tiny.install()
    with pytest.raises(TargetUnavailable, match="no-such-gpu-tool"):
        tiny.install("tiny:gpu")


def test_a_variant_whose_program_is_there_runs(tiny, monkeypatch):
    tiny.configure(manifest=GPU)
    tiny.space.write("bin/no-such-gpu-tool", "").chmod(0o755)
    monkeypatch.setenv("PATH", str(tiny.space.folder / "bin"), prepend=":")
    assert tiny.install("tiny:gpu")["tinyframe"] == "1.0.0"


def test_a_variants_large_download_is_announced_before_it_starts_and_only_once(tiny, index):
    tiny.configure(manifest='variants.big = { about = "big", download = "about 3 GB" }')
    progress = Announcements(index)
    for _ in range(2):
        tiny.install("tiny:big", progress=progress)
    assert progress.heard == [("tiny:big: about 3 GB", [])]


@pytest.fixture
def small(tiny, index):
    source = f'["--index", "{index.url}/small"]'
    build = f'requirement = "tinyframe=={{version}}+cpu", source = {source}, otherwise = "about 3 GB"'
    tiny.configure(manifest=f"small_builds = [{{ {build} }}]")
    return Announcements(index)


def test_a_small_build_on_the_users_index_is_preferred(tiny, index, small):
    make_wheel(index.folder / "simple" / "tinyframe", "tinyframe", "1.0.0+cpu")
    make_wheel(index.folder / "simple" / "tinyframe", "tinyframe", "1.0.0+huge")  # what uv alone would choose
    assert tiny.install(progress=small)["tinyframe"] == "1.0.0+cpu"
    assert small.heard == []


@pytest.mark.parametrize(
    ("extra", "installed"), [("[]", "1.1.2+cpu"), ('["tinyframe<1.1.2"]', "1.1.0+cpu"), ('["needy"]', "1.1.0+cpu")]
)
def test_a_series_gets_the_small_build_of_its_newest_release_that_fits(tiny, index, small, extra, installed):
    for version in ("1.1.0", "1.1.0+cpu", "1.1.2", "1.1.2+cpu", "1.1.2+huge", "1.2.0+cpu"):
        make_wheel(index.folder / "simple" / "tinyframe", "tinyframe", version)
    make_wheel(index.folder / "simple" / "needy", "needy", "1.0", requires=["tinyframe==1.1.0"])
    config = tiny.space.folder / "layerproof.toml"
    config.write_text(f"{config.read_text()}\nrequirements = {extra}")
    assert tiny.install("tiny@1.1", progress=small)["tinyframe"] == installed
    assert small.heard == []


def test_a_series_is_not_held_back_by_an_older_small_build(tiny, index, small):
    for version in ("1.1.0+cpu", "1.1.2"):
        make_wheel(index.folder / "simple" / "tinyframe", "tinyframe", version)
    assert tiny.install("tiny@1.1", progress=small)["tinyframe"] == "1.1.2"
    assert small.heard == [("tiny@1.1: about 3 GB", [])]


def test_a_small_build_is_fetched_from_its_own_index_and_the_large_one_never(tiny, index, small, monkeypatch):
    # The local index stands in for the public one.
    sources = Sources()
    sources.has_own_index = False
    monkeypatch.setattr("layerproof.targets.runtimes.Sources", lambda: sources)
    make_wheel(index.folder / "small" / "tinyframe", "tinyframe", "1.0.0+cpu")
    assert tiny.install(progress=small)["tinyframe"] == "1.0.0+cpu"
    assert {path.split("/")[1] for path in index.requests if path.endswith(".whl")} == {"small"}
    assert small.heard == []


def test_with_a_mirror_no_other_index_is_asked_and_the_large_download_is_announced_first(tiny, index, small):
    make_wheel(index.folder / "small" / "tinyframe", "tinyframe", "1.0.0+cpu")
    assert tiny.install(progress=small)["tinyframe"] == "1.0.0"
    assert small.heard == [("tiny: about 3 GB", [])]
    assert not [path for path in index.requests if path.startswith("/small")]
