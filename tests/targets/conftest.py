import os
import re
import textwrap
import threading

import pytest

from layerproof import api
from tests.conftest import ROOT
from tests.targets.packages import Index, make_wheel

MANIFEST = """\
[families.tiny]
title = "Tiny"
version = "1.0.0"
program = "worker.py"
needs = [{ requirements = ["tinyframe=={version}"] }]
"""
# Makes the worker import its framework, and report what it finds around it as versions.
GREETING = """
def versions():
    import importlib.metadata, os, tinyframe
    installed = {package.name: package.version for package in importlib.metadata.distributions()}
    seen = {key: value for key, value in os.environ.items() if key.startswith("TINY_")}
    return {**installed, **seen, "tinyframe": tinyframe.VERSION, "prefix": sys.prefix}
"""


@pytest.fixture(scope="session")
def documented_worker():
    """The worker that docs/protocol.md prints in full."""
    [code] = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / "protocol.md").read_text(encoding="utf-8"), re.DOTALL)
    return code


@pytest.fixture
def no_mirrors(tmp_path, monkeypatch):
    """None of this machine's package settings or caches."""
    for key in list(os.environ):
        if key.upper().startswith(("PIP_", "UV_", "SSL_CERT_")) or key.upper().endswith("_PROXY"):
            monkeypatch.delenv(key)
    monkeypatch.setenv("LAYERPROOF_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("UV_CACHE_DIR", str(tmp_path / "uv-cache"))
    monkeypatch.setenv("UV_NO_CONFIG", "1")
    monkeypatch.setenv("UV_PYTHON_DOWNLOADS", "never")


class Tiny:
    """The target `tiny`: a user's adapter for a framework that is one small wheel in a local folder."""

    def __init__(self, space, worker):
        self.space = space
        self.wheels = space.folder / "wheels"
        self.cache = space.folder / "cache"
        make_wheel(self.wheels, "tinyframe", "1.0.0")
        greeting = worker.replace("\nwhile prefix", f"{GREETING}\nwhile prefix")
        space.write("adapter/worker.py", greeting.replace('{"plain": "1.0"}', "versions()"))
        self.configure()

    def configure(self, target="", manifest=""):
        self.space.write("layerproof.toml", f'[targets.tiny]\nadapter = "adapter"\n{textwrap.dedent(target)}')
        self.space.write("adapter/manifest.toml", MANIFEST + textwrap.dedent(manifest))

    def install(self, name="tiny", **options):
        """What the worker reports."""
        [info] = api.install_targets(name, **options)
        return info.versions

    def environments(self):
        return api.list_targets().environments


@pytest.fixture
def tiny(space, no_mirrors, documented_worker, monkeypatch):
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(space.folder / "wheels"))
    return Tiny(space, documented_worker)


@pytest.fixture
def index(tiny, monkeypatch):
    """A local index, at `/simple`, takes the place of the folder of wheels."""
    with Index(tiny.space.folder / "served") as server:
        make_wheel(server.folder / "simple" / "tinyframe", "tinyframe", "1.0.0")
        monkeypatch.setenv("PIP_INDEX_URL", f"{server.url}/simple")
        monkeypatch.delenv("PIP_NO_INDEX")
        monkeypatch.delenv("PIP_FIND_LINKS")
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.open.set()
        server.shutdown()
