"""Sessions in helper processes, as a user's script meets them."""

import json
import subprocess
import sys
from pathlib import Path

from layerproof.reference import faults
from layerproof.runner.hosts import Helper
from layerproof.targets.configuration import Configuration
from layerproof.targets.processes import Supervisor
from tests.targets.test_killed_harness import eventually, is_alive

# It has no `__main__` guard.
SCRIPT = """
from layerproof import api
from layerproof.runner import schedule

print("begun", flush=True)
schedule._MIN_BATCH_SIZE = 2
api.run("cases", targets="fake", jobs=2)
"""
LAYERS = """
import os

print("a file of layers may print")
with open("pids", "a") as pids:
    pids.write(f"{os.getpid()} ")
"""


def test_a_script_runs_once_its_layers_reach_the_helper_and_a_kill_ends_all(space):
    space.case(options="{epsilon: $e}", extra="matrix: {e: [1, 2, 3, 4]}")
    hold, log = space.write("hold", ""), space.folder / "log"
    space.fakes(fake={"DEFECT": "waits", "HOLD": str(hold), "LOG": str(log)})
    space.write("layers.py", LAYERS)
    space.write("layerproof.toml", f"layers = {json.dumps(['layers.py'])}\n{Path('layerproof.toml').read_text()}")
    with subprocess.Popen([sys.executable, space.write("script.py", SCRIPT)], stdout=subprocess.PIPE) as script:
        eventually(lambda: log.exists() and len(log.read_text().split()) == 2)
        _, helper = Path("pids").read_text().split()
        rows = subprocess.run(["ps", "-A", "-o", "pid=,ppid="], capture_output=True, text=True).stdout.splitlines()
        children = [pid for pid, parent in map(str.split, rows) if parent == helper]
        script.kill()
        assert script.communicate()[0].count(b"begun") == 1
    assert children
    eventually(lambda: not any(map(is_alive, [helper, *children])))


def test_a_helper_that_lacks_a_fault_of_this_process_is_not_used(monkeypatch):
    monkeypatch.setattr("layerproof.runner.hosts.all_faults", lambda: [faults.Fault("of_a_script", "")])
    with Supervisor() as supervisor:
        assert not Helper(supervisor, None, Configuration()).judges_alike()
