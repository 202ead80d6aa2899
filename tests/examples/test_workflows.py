"""The example workflows. No CI service is at hand, so their own commands are run as the service would run them."""

import json
import os
import subprocess
import sys
from pathlib import Path

import yaml

from layerproof import api
from tests.conftest import ROOT

GITHUB, GITLAB = (ROOT / "examples" / "ci" / name for name in ("github-actions.yml", "gitlab-ci.yml"))
SITE = ROOT / ".github" / "workflows" / "site.yml"
PATH = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])


def lint(*paths):
    return subprocess.run([sys.executable, "-m", "tests.actionlint", *paths], cwd=ROOT, capture_output=True, text=True)


def test_actionlint_accepts_the_workflows_and_not_a_misspelt_one(tmp_path):
    done = lint(GITHUB, SITE)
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
        env = {**os.environ, "PATH": PATH, "DEFECT": "no_gamma", "GITHUB_STEP_SUMMARY": str(summary), **variables}
        return subprocess.run(["bash", "-eo", "pipefail", "-c", script], env=env, capture_output=True).returncode

    assert status(github, SHARD="1", SHARDS="2") == 0
    assert status(gitlab, CI_NODE_INDEX="2", CI_NODE_TOTAL="2", GITHUB_STEP_SUMMARY="") == 0
    assert (status(gate), gitlab_gate) == (1, gate)
    assert [line for line in summary.read_text().splitlines() if "The gate" in line] == [
        "**The gate fails: 1 change since layerproof-baseline.yaml.**"
    ]


def test_the_site_keeps_a_release_that_has_left_the_matrix(space):
    jobs = yaml.safe_load(SITE.read_text())["jobs"].values()
    steps = {step["id"]: step.get("run") for job in jobs for step in job["steps"] if "id" in step}
    space.case()
    space.write("layerproof.toml", 'cases = ["cases"]\nbuiltin_cases = false\n' + Path("layerproof.toml").read_text())

    def shell(script):
        env = {**os.environ, "PATH": PATH, "TARGET": "fake", "DEFECT": "no_gamma", "GIT_CONFIG_GLOBAL": os.devnull}
        subprocess.run(["bash", "-e", "-c", script], env=env, check=True)

    def keep(checkout, download):
        shell(f"git clone -q origin {checkout}; cd {checkout}\n{steps['switch']}{download}\n{steps['commit']}")

    shell(f"git init -q --bare origin\n{steps['results']}")
    keep("first", """sed 's/"version": "1.0"/"version": "0.9"/' ../new/fake-1.0.json > fake-0.9.json""")
    keep("second", "cp ../new/* .")
    keep("unchanged", "cp ../new/* .")
    shell(f"git clone -q -b runs origin runs\n{steps['site']}")
    [fault] = json.loads(Path("site/data.json").read_text())["frameworks"][0]["faults"]
    assert [(one["release"], one["state"]) for one in fault["strips"][0]["releases"]] == [
        ("0.9", "seen"),
        ("1.0", "seen"),
    ]
    assert '"seconds"' not in Path("runs/fake-1.0.json").read_text()
