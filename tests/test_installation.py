"""layerproof as a user installs it: outside the checkout, with the cases, adapters and templates inside the package."""

import json
import os
import shutil
import subprocess
import sys

import pytest
import tomli_w
import uv

from layerproof.targets.mirrors import Sources
from tests.conftest import ROOT

pytestmark = pytest.mark.frameworks


def run(*command, folder, env=None):
    # Git's variables, as set in a hook, would point it at the real repository.
    inherited = {key: value for key, value in os.environ.items() if key != "PYTHONPATH" and not key.startswith("GIT_")}
    done = subprocess.run(
        command, cwd=folder, env={**inherited, **(env or {})}, capture_output=True, text=True, timeout=1800
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def run_uv(*words, folder):
    sources, settings = Sources(), folder / "sources.toml"
    settings.write_text(tomli_w.dumps(sources.config), encoding="utf-8")
    env = {**sources.env, "UV_CONFIG_FILE": str(settings)}
    return run(uv.find_uv_bin(), *words, "--python", folder / "venv", folder=folder, env=env)


def copy_tracked_files(copy):
    """As they are now, not as they were committed."""
    for name in filter(None, run("git", "ls-files", "-z", folder=ROOT).split("\0")):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)


def built_wheel(source):
    run_uv("build", "--out-dir", "dist", source, folder=source.parent)  # by way of the source distribution
    [wheel] = (source.parent / "dist").glob("*.whl")
    return wheel


def git_url(source):
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false")
    for words in (["init"], ["add", "--all"], ["commit", "--message", "The working tree"]):
        run(*git, *words, folder=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("publish", [built_wheel, git_url])
def test_an_installed_layerproof_runs_real_frameworks_and_writes_the_report(tmp_path, publish):
    source = tmp_path / "source"
    copy_tracked_files(source)
    run(uv.find_uv_bin(), "venv", "--no-project", "--python", sys.executable, "venv", folder=tmp_path)
    run_uv("pip", "install", publish(source), folder=tmp_path)
    shutil.rmtree(source)

    programs = tmp_path / "venv" / "bin"
    where = run(programs / "python", "-c", "from layerproof import locations; print(locations.CASES)", folder=tmp_path)
    assert where.startswith(str((tmp_path / "venv").resolve()))
    run(programs / "layerproof", "run", "smoke", "-t", "tfjs", "-t", "mxnet", folder=tmp_path)

    report = tmp_path / "layerproof-report"
    written = {path.name for path in report.iterdir() if path.stat().st_size}
    assert written == {"results.json", "index.html", "junit.xml", "summary.md"}
    results = json.loads((report / "results.json").read_text(encoding="utf-8"))["results"]
    cases = [f"smoke/{path.stem}" for path in (ROOT / "cases" / "smoke").glob("*.yaml")]
    green = {(result["target"], result["id"]) for result in results if result["verdict"] in ("pass", "differs")}
    assert green == {(target, case) for target in ("tfjs", "mxnet") for case in cases}
