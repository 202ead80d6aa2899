"""The user's settings for pip and for uv, and which of them win."""

import pytest

from layerproof.targets.mirrors import Sources, pip_settings
from layerproof.targets.target import TargetUnavailable
from tests.targets.packages import make_wheel


@pytest.fixture
def pip_conf(space, no_mirrors, monkeypatch):
    def write(text):
        monkeypatch.setenv("PIP_CONFIG_FILE", str(space.write("pip.conf", text)))
        monkeypatch.setenv("XDG_CONFIG_DIRS", str(space.folder / "system"))

    return write


def test_an_index_in_pips_file_is_used_for_the_install(tiny, index, pip_conf, monkeypatch):
    monkeypatch.delenv("PIP_INDEX_URL")
    pip_conf(f"[global]\nindex-url = {index.url}/simple")
    assert Sources().has_own_index
    assert tiny.install()["tinyframe"] == "1.0.0"
    assert "/simple/tinyframe/" in index.requests


def test_an_extra_index_adds_releases_as_it_does_for_pip(tiny, index, monkeypatch):
    make_wheel(index.folder / "extra" / "tinyframe", "tinyframe", "2.0.0")
    monkeypatch.setenv("PIP_EXTRA_INDEX_URL", f"{index.url}/extra")
    assert [tiny.install(name)["tinyframe"] for name in ("tiny", "tiny@2.0.0")] == ["1.0.0", "2.0.0"]


def test_find_links_folders_that_are_missing_are_skipped(tiny, monkeypatch):
    gone = tiny.space.folder / "gone"
    monkeypatch.setenv("PIP_FIND_LINKS", f"{gone} wheels {gone.as_uri()}")
    assert tiny.install()["tinyframe"] == "1.0.0"


def test_a_password_in_an_index_address_stays_out_of_the_message(tiny, index, monkeypatch):
    monkeypatch.setenv("PIP_INDEX_URL", index.url.replace("://", "://someone:made-up-word@") + "/simple")
    (index.folder / "simple" / "tinyframe" / "tinyframe-1.0.0-py3-none-any.whl").write_text("not a wheel")
    with pytest.raises(TargetUnavailable, match=r"installing tiny 1\.0\.0 failed") as caught:
        tiny.install()
    assert "made-up-word" not in str(caught.value)


def test_pips_files_are_read_in_pips_order(space, no_mirrors, monkeypatch):
    monkeypatch.delenv("PIP_CONFIG_FILE")
    monkeypatch.setenv("XDG_CONFIG_DIRS", f"{space.folder / 'none'}:{space.folder / 'system'}")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(space.folder / "user"))
    space.write("system/pip/pip.conf", "[global]\nindex-url = system\nproxy = system")
    space.write("user/pip/pip.conf", "[global]\nindex_url = user\nproxy = user")
    assert (pip_settings()["index-url"], pip_settings()["proxy"]) == ("user", "user")
    monkeypatch.setenv("PIP_CONFIG_FILE", str(space.write("chosen.conf", "[install]\nindex_url = chosen")))
    assert (pip_settings()["index-url"], pip_settings()["proxy"]) == ("chosen", "system")
    monkeypatch.setenv("PIP_INDEX_URL", "variable")
    assert pip_settings()["index-url"] == "variable"


def test_pips_network_settings_become_uvs(pip_conf):
    pip_conf("""
        [global]
        cert = company.pem
        proxy = http://proxy.invalid
        trusted-host =
            one.invalid
            two.invalid
    """)
    assert Sources().env == {
        "SSL_CERT_FILE": "company.pem",
        "HTTPS_PROXY": "http://proxy.invalid",
        "UV_INSECURE_HOST": "one.invalid two.invalid",
    }


@pytest.mark.parametrize(
    "option", ["quiet = 3", "verbose = 2", "user = true", "site = true", "require-virtualenv = true"]
)
def test_no_other_option_of_pips_hides_its_index(pip_conf, option):
    pip_conf(f"[global]\nindex-url = mirror\n{option}")
    assert pip_settings()["index-url"] == "mirror"


def test_a_file_that_pip_cannot_read_is_named_without_its_secret(pip_conf):
    pip_conf("index-url = https://me:S3CR3T@mirror.invalid/simple")
    with pytest.raises(TargetUnavailable, match=r"pip's settings cannot be read: .*pip\.conf") as caught:
        Sources()
    assert "CR3T" not in str(caught.value)


@pytest.fixture
def uv_files(tiny, index, monkeypatch):
    """uv's files are looked for, and the cache lies in the project, as it often does in CI."""
    monkeypatch.delenv("UV_NO_CONFIG")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tiny.space.folder / "user"))
    monkeypatch.setenv("XDG_CONFIG_DIRS", str(tiny.space.folder / "system"))
    make_wheel(index.folder / "uv" / "tinyframe", "tinyframe", "1.0.0", code="VERSION = 'from uv'")

    def give(place, text):
        if place.startswith("UV_") and place != "UV_CONFIG_FILE":
            monkeypatch.setenv(place, text.replace("URL", f"{index.url}/uv"))
            return
        file = tiny.space.write(place, text.replace("URL", f"{index.url}/uv"))
        if place == "UV_CONFIG_FILE":
            monkeypatch.setenv(place, str(file))

    return give


@pytest.mark.parametrize(
    ("place", "text"),
    [
        ("user/uv/uv.toml", '[[index]]\nurl = "URL"\ndefault = true'),
        ("system/uv/uv.toml", 'index-url = "URL"'),
        ("uv.toml", '[[index]]\nurl = "URL"'),
        ("uv.toml", '[pip]\nindex-url = "URL"'),
        ("pyproject.toml", '[[tool.uv.index]]\nurl = "URL"\ndefault = true\n[tool.uv.sources]\na = { path = "a" }'),
        ("UV_CONFIG_FILE", 'extra-index-url = ["URL"]'),
        ("UV_INDEX", "ours=URL"),
        ("UV_DEFAULT_INDEX", "ours=URL"),
        ("UV_INDEX_URL", "URL"),
    ],
)
def test_an_index_of_uvs_wins_over_pips_and_is_the_users_own(tiny, index, uv_files, pip_conf, monkeypatch, place, text):
    monkeypatch.delenv("PIP_INDEX_URL")
    uv_files(place, text)
    assert Sources().has_own_index
    make_wheel(index.folder / "extra" / "tinyframe", "tinyframe", "1.0.5")
    make_wheel(index.folder / "extra" / "private", "private", "1.0")
    pip_conf(f"[global]\nindex-url = {index.url}/simple\nextra-index-url = {index.url}/extra")
    tiny.configure('requirements = ["private"]')
    seen = tiny.install()
    assert (seen["tinyframe"], seen["private"]) == ("from uv", "1.0")
    assert not [path for path in index.requests if path.startswith(("/simple/tinyframe", "/extra/tinyframe"))]


def test_the_projects_file_wins_and_its_paths_start_at_it(tiny, index, uv_files, monkeypatch):
    uv_files("user/uv/uv.toml", f'[[index]]\nname = "a"\nurl = "{index.url}/simple"\ndefault = true')
    uv_files("uv.toml", 'find-links = ["more"]\n[[index]]\nname = "a"\nurl = "URL"\ndefault = true')
    make_wheel(tiny.space.folder / "more", "private", "1.0")
    tiny.configure('requirements = ["private"]')
    monkeypatch.chdir(tiny.space.write("deep/file", "").parent)
    assert tiny.install()["tinyframe"] == "from uv"


def test_a_workspaces_root_wins_over_its_member(tiny, uv_files, monkeypatch):
    uv_files("pyproject.toml", '[tool.uv]\nindex-url = "URL"\nworkspace.members = ["libs/*"]')
    uv_files("libs/a/pyproject.toml", '[tool.uv]\nindex-url = "URL/absent"')
    monkeypatch.chdir("libs/a")
    assert tiny.install()["tinyframe"] == "from uv"


def test_pips_variable_for_working_offline_holds_against_an_index_of_uvs(tiny, index, uv_files, monkeypatch):
    uv_files("uv.toml", 'index-url = "URL"')
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", "wheels")
    assert tiny.install()["tinyframe"] == "1.0.0"
    assert index.requests == []


def test_a_manifests_overrides_hold_where_paths_have_spaces(tiny, monkeypatch):
    monkeypatch.setenv("LAYERPROOF_CACHE", "my cache")
    monkeypatch.setattr("tempfile.tempdir", str(tiny.space.write("my scratch/file", "").parent))
    make_wheel(tiny.wheels, "tinyframe", "1.0.0", requires=["helper==9"])
    make_wheel(tiny.wheels, "helper", "1.0")
    manifest = tiny.space.folder / "adapter" / "manifest.toml"
    manifest.write_text(manifest.read_text().replace("] }]", '], overrides = ["helper==1.0"] }]'))
    assert tiny.install()["helper"] == "1.0"


def test_an_explicit_index_is_not_a_source(tiny, uv_files, monkeypatch):
    monkeypatch.delenv("PIP_INDEX_URL")
    uv_files("uv.toml", '[[index]]\nname = "a"\nurl = "URL"\nexplicit = true')
    assert not Sources().has_own_index


@pytest.mark.parametrize(
    ("place", "text"),
    [
        ("pyproject.toml", '[tool.uv]\noverride-dependencies = ["tinyframe==1.0.0"]'),
        ("pyproject.toml", '[tool.uv]\nconstraint-dependencies = ["tinyframe<1.1.2"]\nrequired-version = "<0.1"'),
        ("uv.toml", 'exclude-newer = "2001-01-01T00:00:00Z"\n[pip]\ntarget = "elsewhere"'),
        ("user/uv/uv.toml", 'override-dependencies = ["tinyframe==1.0.0"]'),
        ("UV_CONFIG_FILE", '[pip]\nresolution = "lowest"'),
        ("UV_OVERRIDE", "PINS"),
        ("UV_CONSTRAINT", "PINS"),
        ("UV_RESOLUTION", "lowest"),
    ],
)
def test_no_setting_of_uvs_chooses_another_release(tiny, index, uv_files, place, text):
    for version in ("1.1.0", "1.1.2"):
        make_wheel(index.folder / "simple" / "tinyframe", "tinyframe", version)
    uv_files(place, text.replace("PINS", str(tiny.space.write("pins.txt", "tinyframe==1.1.0"))))
    assert tiny.install("tiny@1.1")["tinyframe"] == "1.1.2"


@pytest.mark.parametrize(("text", "words"), [("index = [", "uv.toml cannot be read"), ("offline = 3", "your uv.toml")])
def test_a_broken_file_of_uvs_is_named(tiny, uv_files, text, words):
    uv_files("uv.toml", text)
    with pytest.raises(TargetUnavailable, match=words):
        tiny.install()


@pytest.mark.parametrize("login", ["", "me:S3/CR3T@", "S3CR3T@", "me:S3%40CR3T@"])
def test_a_failed_install_shows_no_secret(tiny, index, login):
    address = index.url.replace("://", f"://{login}")
    tiny.configure(f'requirements = ["lib @ {address}/lib-1.0-py3-none-any.whl?token=S3CR3T"]')
    done = tiny.space.cli("run", "smoke/output", "-t", "tiny", "-o", "out")
    written = "".join(path.read_text() for path in (tiny.space.folder / "out").iterdir())
    assert "lib-1.0" in done.stderr and "lib-1.0" in written
    assert "CR3T" not in done.stdout + done.stderr + written


def test_a_built_environment_stores_no_secret(tiny, index):
    wheel = make_wheel(index.folder, "lib", "1.0")
    tiny.configure(f'requirements = ["lib @ {index.url}/{wheel.name}?token=S3CR3T"]')
    assert tiny.install()["lib"] == "1.0"
    assert not [path for path in tiny.cache.rglob("*") if path.is_file() and b"S3CR3T" in path.read_bytes()]
