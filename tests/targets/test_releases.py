"""Listing releases, with the real uv and npm, from sources that these tests serve."""

import base64
import json
import sys

import pytest
from packaging.version import Version

from layerproof.errors import LayerproofError
from layerproof.targets.configuration import load_configuration
from layerproof.targets.processes import Supervisor
from layerproof.targets.releases import Window, list_releases
from layerproof.targets.target import resolve_target
from tests.targets.packages import make_wheel
from tests.targets.publishing import FOREIGN, publish

SECRET = "s3cr3t"


def listing(name="tiny", window=None):
    with Supervisor() as supervisor:
        releases = list_releases(resolve_target(name, load_configuration()), supervisor, window)
    return [release.version + "!" * release.yanked for release in releases]


@pytest.fixture
def project(index):
    return index.folder / "simple" / "tinyframe"


def test_every_release_is_listed_in_order_also_those_that_uv_would_not_take_and_none_is_fetched(index, project):
    for version in ("1.10.0", "1.2", "1.2.0.post1", "1.3.0rc1", "1.4.0", "1.9.0+cpu"):
        make_wheel(project, "tinyframe", version)
    for version in ("0.1.0", "1.5.0", "1.5.1", "1.5.2", "1.5.3", "2.0.0"):
        make_wheel(project, "tinyframe", version, tag=FOREIGN)
    publish(project, yanked=["1.4.0", "1.5.2"])
    assert " ".join(listing()) == (
        "0.1.0 1.0.0 1.2.0 1.2.0.post1 1.3.0rc1 1.4.0! 1.5.0 1.5.1 1.5.2! 1.5.3 1.9.0 1.10.0 2.0.0"
    )
    assert set(index.requests) == {"/simple/tinyframe/"}
    assert listing(window=Window(Version("1.1.7"), Version("1.3"))) == ["1.2.0", "1.2.0.post1", "1.3.0rc1"]


def test_releases_are_listed_where_none_fits_this_system(tiny):
    next(tiny.wheels.iterdir()).unlink()
    for version in ("1.0.0", "1.1.0", "1.2.0"):
        make_wheel(tiny.wheels, "tinyframe", version, tag=FOREIGN)
    assert listing() == ["1.0.0", "1.1.0", "1.2.0"]


def test_pips_file_gives_the_index_extra_indexes_and_folders(tiny, index, monkeypatch):
    make_wheel(index.folder / "extra" / "tinyframe", "tinyframe", "2.0.0")
    make_wheel(tiny.space.folder / "more", "tinyframe", "3.0.0")
    settings = f"index-url = {index.url}/simple\nextra-index-url = {index.url}/extra\nfind-links = more absent"
    monkeypatch.setenv("PIP_CONFIG_FILE", str(tiny.space.write("pip.conf", f"[global]\n{settings}")))
    monkeypatch.delenv("PIP_INDEX_URL")
    assert listing() == ["1.0.0", "2.0.0", "3.0.0"]


def test_uvs_own_file_is_obeyed(tiny, index, monkeypatch):
    make_wheel(index.folder / "other" / "tinyframe", "tinyframe", "4.0.0")
    settings = tiny.space.write("uv.toml", f'[[index]]\nurl = "{index.url}/other"')
    monkeypatch.delenv("UV_NO_CONFIG")
    monkeypatch.setenv("UV_CONFIG_FILE", str(settings))
    assert listing() == ["4.0.0"]


@pytest.mark.parametrize("status", [401, 403, 500])
def test_a_password_reaches_the_index_and_a_refusal_is_reported_without_it(index, monkeypatch, status):
    handler, allowed = index.RequestHandlerClass.func, f"Basic {base64.b64encode(f'me:{SECRET}'.encode()).decode()}"
    serve = handler.send_head
    monkeypatch.setattr(
        handler, "send_head", lambda it: serve(it) if it.headers["Authorization"] == allowed else it.send_error(status)
    )
    monkeypatch.setenv("UV_HTTP_RETRIES", "0")
    monkeypatch.setenv("PIP_INDEX_URL", f"{index.url.replace('//', f'//me:{SECRET}@')}/simple")
    assert listing() == ["1.0.0"]
    monkeypatch.setenv("PIP_INDEX_URL", f"{index.url.replace('//', f'//{SECRET}@')}/simple?token={SECRET}")
    with pytest.raises(LayerproofError, match=f"the releases of tinyframe cannot be listed: .*{status}") as caught:
        listing()
    assert SECRET not in str(caught.value)


@pytest.mark.parametrize(
    ("family", "package"),
    [
        *((name, name) for name in ("torch", "tensorflow", "mxnet", "flax", "onnxruntime", "mlx")),
        *((name, name.replace("-", "_")) for name in ("tf-keras", "mxnet-mkl", "keras-mxnet")),
        ("keras:jax", "keras"),
        ("mine", "mxnet"),
    ],
)
def test_each_python_family_lists_its_own_package(tiny, family, package):
    tiny.space.write("layerproof.toml", '[targets.mine]\nbase = "mxnet@1.6.0:symbol"\nrequirements = ["tinyframe"]')
    make_wheel(tiny.wheels, package, "7.7.7")
    assert listing(family) == ["7.7.7"]


def test_a_target_without_releases_is_refused(tiny):
    tiny.configure(f"python = {json.dumps(sys.executable)}")
    with pytest.raises(LayerproofError, match="runs whichever release you installed"):
        listing()
    tiny.configure()
    tiny.space.write("adapter/manifest.toml", '[families.tiny]\ntitle = "Tiny"\nprogram = "worker.py"')
    with pytest.raises(LayerproofError, match="does not say which package"):
        listing()


@pytest.fixture
def registry(tiny, index, monkeypatch):
    """npm's only source."""
    settings = f"registry={index.url}/\n{index.url.removeprefix('http:')}/:_authToken={SECRET}\nfetch-retries=0"
    monkeypatch.setenv("npm_config_userconfig", str(tiny.space.write("npmrc", settings)))
    monkeypatch.setenv("npm_config_registry", f"{index.url}/")
    monkeypatch.setenv("npm_config_cache", str(tiny.space.folder / "npm-cache"))
    return index.folder / "@tensorflow" / "tfjs"


@pytest.mark.parametrize("versions", [["1.0.0"], ["1.2.0", "1.10.0-next.1", "1.10.0-rc.2", "1.10.0"]])
def test_npm_lists_a_node_family(registry, versions):
    described = {version: {"name": "@tensorflow/tfjs", "version": version} for version in reversed(versions)}
    registry.parent.mkdir()
    registry.write_text(
        json.dumps({"name": "@tensorflow/tfjs", "dist-tags": {"latest": versions[-1]}, "versions": described})
    )
    assert listing("tfjs") == versions


@pytest.mark.parametrize("problems", [[], [{"text": "the source cannot be reached"}]])
def test_dotnet_lists_a_dotnet_family_unless_a_source_has_a_problem(tiny, monkeypatch, problems):
    """The fake answers in the form that the SDK 8.0.408 does."""
    packages = [{"id": "TorchSharp-cpu", "version": version} for version in ("0.107.0", "0.95.4")]
    answer = {"version": 2, "problems": [], "searchResult": [{"problems": problems, "packages": packages}]}
    script = f"import sys\nassert 'TorchSharp-cpu' in sys.argv\nprint({json.dumps(answer, indent=2)!r})"
    tiny.space.write("programs/dotnet", f"#!{sys.executable}\n{script}").chmod(0o755)
    monkeypatch.setenv("PATH", str(tiny.space.folder / "programs"))
    if problems:
        with pytest.raises(LayerproofError, match="cannot be reached"):
            listing("torchsharp")
    else:
        assert listing("torchsharp") == ["0.95.4", "0.107.0"]


def test_a_package_that_npm_cannot_find_is_reported(registry):
    with pytest.raises(LayerproofError, match=r"the releases of @tensorflow/tfjs cannot be listed: .*E404") as caught:
        listing("tfjs")
    assert SECRET not in str(caught.value)
