from pathlib import Path

import pytest

from layerproof import api

ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}


class Gated:
    """A project with one case, and the fake as its only target."""

    baseline = Path("layerproof-baseline.yaml")

    def __init__(self, space):
        self.space = space
        space.case()

    def configure(self, **env):
        self.space.fakes(fake={**ONE_THREAD, **env})
        targets = Path("layerproof.toml").read_text()
        self.space.write("layerproof.toml", f'cases = ["cases"]\nbuiltin_cases = false\n{targets}')

    def update(self, *cases, env=None, targets="fake", **options):
        self.configure(**env or {})
        return api.check(cases, targets=targets, update=True, output=None, **options).gate

    def check(self, *cases, env=None, **options):
        self.configure(**env or {})
        return api.check(cases, output=None, **options).gate

    def kinds(self, *cases, **options):
        return [change.kind for change in self.check(*cases, **options).changes]

    def edit(self, old, new):
        text = self.baseline.read_text()
        assert old in text
        self.baseline.write_text(text.replace(old, new))


@pytest.fixture
def project(space, monkeypatch):
    monkeypatch.delenv("LAYERPROOF_KERNELS", raising=False)
    return Gated(space)
