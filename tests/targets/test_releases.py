"""Listing releases, from sources that these tests serve."""

import base64
import json
import logging
import subprocess
import sys

import pytest
import uv

from layerproof.errors import LayerproofError
from layerproof.targets.configuration import load_configuration
from layerproof.targets.processes import Supervisor
from layerproof.targets.releases import list_releases
from layerproof.targets.target import resolve_target
from tests.targets.packages import INCOMPATIBLE_TAG, make_wheel, write_index_page

SECRET = "s3cr3t"


def listing(name="tiny"):
    with Supervisor() as supervisor:
        releases = list_releases(resolve_target(name, load_configuration()), supervisor)
    return [release.version + "!" * release.yanked for release in releases]


@pytest.fixture
def project(index):
    return index.folder / "simple" / "tinyframe"


def test_every_release_is_listed_in_order_also_those_that_uv_would_not_take_and_none_is_fetched(index, project):
    for version in ("1.10.0", "1.2", "1.2.0.post1", "1.3.0rc1", "1.4.0", "1.9.0+cpu"):
        make_wheel(project, "tinyframe", version)
    for version in ("0.1.0", "1.5.0", "1.5.1", "1.5.2", "1.5.3", "2.0.0"):
        make_wheel(project, "tinyframe", version, tag=INCOMPATIBLE_TAG)
    write_index_page(project, yanked=["1.4.0", "1.5.2"])
    assert " ".join(listing()) == (
        "0.1.0 1.0.0 1.2.0 1.2.0.post1 1.3.0rc1 1.4.0! 1.5.0 1.5.1 1.5.2! 1.5.3 1.9.0 1.10.0 2.0.0"
    )
    assert set(index.requests) == {"/simple/tinyframe/"}


def test_releases_are_listed_where_none_fits_this_system(tiny):
    next(tiny.wheels.iterdir()).unlink()
    for version in ("1.0.0", "1.1.0", "1.2.0"):
        make_wheel(tiny.wheels, "tinyframe", version, tag=INCOMPATIBLE_TAG)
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


def test_a_local_index_a_flat_index_and_a_page_of_links_are_read(tiny, index, monkeypatch):
    write_index_page(make_wheel(tiny.space.folder / "local" / "tinyframe", "tinyframe", "2.0.0").parent)
    make_wheel(tiny.space.folder / "flat", "tinyframe", "3.0.0")
    make_wheel(tiny.space.folder / "flat", "tinyframe_plugin", "9.0.0")
    tiny.space.write("served/links/tinyframe-4.0.0.tar.gz", "")
    settings = f"""
        index-strategy = "unsafe-best-match"
        find-links = ["{index.url}/links/"]
        index = [{{ url = "local" }}, {{ url = "flat", format = "flat" }}]
    """
    monkeypatch.setenv("UV_CONFIG_FILE", str(tiny.space.write("uv.toml", settings)))
    assert listing() == ["1.0.0", "2.0.0", "3.0.0", "4.0.0"]


def test_an_index_after_the_first_that_has_the_package_is_not_asked(index, monkeypatch):
    make_wheel(index.folder / "second" / "tinyframe", "tinyframe", "2.0.0")
    monkeypatch.setenv("UV_INDEX", f"{index.url}/empty {index.url}/second")
    assert listing() == ["2.0.0"]
    assert index.requests == ["/empty/tinyframe/", "/second/tinyframe/"]


def test_offline_no_index_is_asked_and_that_is_named_as_the_cause(index, monkeypatch):
    monkeypatch.setenv("UV_OFFLINE", "1")
    with pytest.raises(LayerproofError, match="set to work offline"):
        listing()
    assert index.requests == []


def test_pips_proxy_is_used_and_a_failure_shows_no_secret(tiny, index, monkeypatch):
    """The local server is the proxy, and refuses the tunnel."""
    tunnels = []
    handler = index.RequestHandlerClass.func
    monkeypatch.setattr(handler, "do_CONNECT", lambda it: (tunnels.append(it.path), it.send_error(502)), raising=False)
    monkeypatch.setenv("PIP_PROXY", index.url)
    monkeypatch.setenv("PIP_INDEX_URL", f"{index.url.replace('http://', f'https://me:{SECRET}@')}/simple")
    with pytest.raises(LayerproofError, match="cannot be reached") as caught:
        listing()
    assert tunnels == [index.url.removeprefix("http://")]
    assert SECRET not in str(caught.value)


@pytest.fixture
def require_login(index, monkeypatch):
    """Makes the index at `/simple` answer with a status unless it gets `me` and the password."""
    handler = index.RequestHandlerClass.func
    allowed = f"Basic {base64.b64encode(f'me:{SECRET}'.encode()).decode()}"
    serve = handler.send_head
    monkeypatch.setenv("UV_HTTP_RETRIES", "0")
    monkeypatch.setenv("UV_CREDENTIALS_DIR", str(index.folder.parent / "credentials"))

    def require(status):
        def send_head(request):
            if request.path.startswith("/simple") and request.headers["Authorization"] != allowed:
                return request.send_error(status)
            return serve(request)

        monkeypatch.setattr(handler, "send_head", send_head)

    return require


@pytest.mark.parametrize("store", ["variables", "netrc", "uv auth", "keyring"])
def test_a_login_is_taken_from_wherever_uv_takes_it(tiny, index, require_login, monkeypatch, store):
    require_login(401)
    monkeypatch.setenv("UV_DEFAULT_INDEX", f"our-mirror={index.url}/simple")
    if store == "variables":
        monkeypatch.setenv("UV_INDEX_OUR_MIRROR_USERNAME", "me")
        monkeypatch.setenv("UV_INDEX_OUR_MIRROR_PASSWORD", SECRET)
    elif store == "netrc":
        monkeypatch.setenv("NETRC", str(tiny.space.write("netrc", f"machine 127.0.0.1 login me password {SECRET}")))
    elif store == "uv auth":
        login = ["auth", "login", index.url, "--username", "me", "--password", SECRET]
        subprocess.run([uv.find_uv_bin(), *login], check=True)
    else:
        script = f'#!/bin/sh\n[ "$1" = --mode=creds ] && echo me\necho {SECRET}'
        tiny.space.write("bin/keyring", script).chmod(0o755)
        monkeypatch.setenv("PATH", str(tiny.space.folder / "bin"), prepend=":")
        monkeypatch.setenv("UV_KEYRING_PROVIDER", "subprocess")
        monkeypatch.setenv("UV_INDEX_OUR_MIRROR_USERNAME", "me")
    assert listing() == ["1.0.0"]
    assert tiny.install()["tinyframe"] == "1.0.0"


def test_a_refusal_stops_the_search_but_a_public_bucket_without_the_package_does_not(index, require_login, monkeypatch):
    make_wheel(index.folder / "last" / "tinyframe", "tinyframe", "2.0.0")
    monkeypatch.setenv("UV_INDEX", f"{index.url}/simple")
    monkeypatch.setenv("UV_DEFAULT_INDEX", f"{index.url}/last")
    require_login(401)
    with pytest.raises(LayerproofError, match="Check your credentials"):
        listing()
    assert index.requests == []
    require_login(403)
    assert listing() == ["2.0.0"]


@pytest.mark.parametrize("status", [401, 403, 500])
def test_a_password_reaches_the_index_and_a_refusal_is_reported_without_it(
    index, require_login, monkeypatch, caplog, status
):
    caplog.set_level(logging.DEBUG)
    require_login(status)
    monkeypatch.setenv("PIP_INDEX_URL", f"{index.url.replace('//', f'//me:{SECRET}@')}/simple")
    assert listing() == ["1.0.0"]
    monkeypatch.setenv("PIP_INDEX_URL", f"{index.url.replace('//', f'//{SECRET}@')}/simple?token={SECRET}")
    with pytest.raises(LayerproofError, match=f"the releases of tinyframe cannot be listed: .*{status}") as caught:
        listing()
    assert SECRET not in str(caught.value) + caplog.text


def test_a_token_alone_is_sent_as_the_login(index, monkeypatch):
    handler = index.RequestHandlerClass.func
    logins, serve = [], handler.send_head
    monkeypatch.setattr(handler, "send_head", lambda it: logins.append(it.headers["Authorization"]) or serve(it))
    monkeypatch.setenv("PIP_INDEX_URL", f"{index.url.replace('//', f'//{SECRET}@')}/simple")
    assert listing() == ["1.0.0"]
    assert logins == [f"Basic {base64.b64encode(f'{SECRET}:'.encode()).decode()}"]


def test_a_malformed_address_is_reported_without_its_password(index, monkeypatch):
    monkeypatch.setenv("PIP_INDEX_URL", f"{index.url.replace('//', f'//127.0.0.1:{SECRET}/x@')}/simple")
    with pytest.raises(LayerproofError, match="is malformed") as caught:
        listing()
    assert SECRET not in str(caught.value)


def test_a_host_in_uvs_no_proxy_is_asked_directly(tiny, index, monkeypatch):
    """The local server is also the proxy. A request to a proxy names the whole URL."""
    settings = f'http-proxy = "{index.url}"'
    monkeypatch.setenv("UV_CONFIG_FILE", str(tiny.space.write("uv.toml", settings)))
    assert listing() == []
    tiny.space.write("uv.toml", f'{settings}\nno-proxy = ["127.0.0.1"]')
    assert listing() == ["1.0.0"]
    assert index.requests == [f"{index.url}/simple/tinyframe/", "/simple/tinyframe/"]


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
