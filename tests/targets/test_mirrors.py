"""pip's settings, as uv gets them."""

import pytest

from layerproof.targets.mirrors import uses_own_index, uv_settings
from layerproof.targets.target import TargetUnavailable
from tests.targets.packages import make_wheel


@pytest.fixture
def pip_conf(space, no_mirrors, monkeypatch):
    def write(text):
        path = space.write("pip.conf", text)
        monkeypatch.setattr("layerproof.targets.mirrors._pip_files", lambda: [path])

    return write


def test_an_index_in_pips_file_is_used_for_the_install(tiny, index, pip_conf, monkeypatch):
    monkeypatch.delenv("PIP_INDEX_URL")
    pip_conf(f"[global]\nindex-url = {index.url}/simple")
    assert uses_own_index()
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


def test_the_file_that_pip_config_file_names_is_read(space, no_mirrors, monkeypatch):
    monkeypatch.setenv("PIP_CONFIG_FILE", str(space.write("chosen.conf", "[install]\nindex_url = file:///chosen")))
    assert uv_settings()[1]["UV_INDEX_URL"] == "file:///chosen"


def test_each_setting_becomes_its_counterpart(pip_conf):
    pip_conf("""
        [global]
        no-index = true
        cert = company.pem
        proxy = http://proxy.invalid
        trusted-host =
            one.invalid
            two.invalid
    """)
    assert uv_settings() == (
        ["--no-index"],
        {
            "SSL_CERT_FILE": "company.pem",
            "HTTPS_PROXY": "http://proxy.invalid",
            "UV_INSECURE_HOST": "one.invalid two.invalid",
        },
    )


def test_pips_variables_beat_its_files_and_uvs_own_beat_both(pip_conf, monkeypatch):
    pip_conf("[global]\nindex-url = file:///from-file")
    monkeypatch.setenv("PIP_INDEX_URL", "file:///from-pip")
    assert uv_settings() == ([], {"UV_INDEX_URL": "file:///from-pip"})
    monkeypatch.setenv("UV_DEFAULT_INDEX", "file:///from-uv")
    assert uv_settings() == ([], {})


def test_a_file_that_pip_could_not_read_is_passed_over(pip_conf):
    pip_conf("index-url = outside any section")
    assert uv_settings() == ([], {})
    assert not uses_own_index()
