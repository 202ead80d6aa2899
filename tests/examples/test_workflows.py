"""The example workflows. No CI service is at hand, so their own commands are run as the service would run them."""

import os
import subprocess
import sys
from pathlib import Path

import yaml

from layerproof import api
from tests.conftest import ROOT

GITHUB, GITLAB = (ROOT / "examples" / "ci" / name for name in ("github-actions.yml", "gitlab-ci.yml"))


def lint(path):
    return subprocess.run([sys.executable, "-m", "tests.actionlint", path], cwd=ROOT, capture_output=True, text=True)


def test_actionlint_accepts_the_workflow_and_not_a_misspelt_one(tmp_path):
    done = lint(GITHUB)
    assert done.returncode == 0, done.stdout + done.stderr
    (tmp_path / "misspelt.yml").write_text(GITHUB.read_text().replace("matrix.shard", "matrix.part"))
    done = lint(tmp_path / "misspelt.yml")
    assert (done.returncode, 'property "part" is not defined' in done.stdout) == (1, True)


def on_github():
    jobs = yaml.safe_load(GITHUB.read_text())["jobs"].values()
    shard, gate = (step["run"] for job in jobs for step in job["steps"] if "layerproof" in step.get("run", ""))
    return shard, gate


def on_gitlab():
    [shard], [gate] = (job["script"] for job in yaml.safe_load(GITLAB.read_text()).values() if "script" in job)
    return shard, gate


def test_a_change_in_the_shards_fails_the_gate_job_only(space):
    [github, gate], [gitlab, gitlab_gate] = on_github(), on_gitlab()
    space.case(options="{epsilon: $e}", extra="matrix: {e: [0.5, 0.25]}")
    settings = 'cases = ["cases"]\nbuiltin_cases = false\n'
    space.write("layerproof.toml", settings + Path("layerproof.toml").read_text())
    api.check(targets="fake", update=True, output=None)
    summary = space.write("summary.md", "")

    def status(script, **variables):
        path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
        env = {**os.environ, "PATH": path, "DEFECT": "no_gamma", "GITHUB_STEP_SUMMARY": str(summary), **variables}
        return subprocess.run(["bash", "-eo", "pipefail", "-c", script], env=env, capture_output=True).returncode

    assert status(github, SHARD="1", SHARDS="2") == 0
    assert status(gitlab, CI_NODE_INDEX="2", CI_NODE_TOTAL="2", GITHUB_STEP_SUMMARY="") == 0
    assert (status(gate), gitlab_gate) == (1, gate)
    assert [line for line in summary.read_text().splitlines() if "The gate" in line] == [
        "**The gate fails: 1 change since layerproof-baseline.yaml.**"
    ]
