"""Nothing outlives a harness that is killed outright."""

import json
import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

import pytest

from layerproof.targets.processes import Supervisor, lock_folder, scratch_folder

PATIENCE = 120  # only so that a failing test ends
# A worker whose child leaves its group. It ignores signals, and hangs in native code with the GIL held.
HUNG = """
import ctypes, os, pathlib, signal, sys
for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
    signal.signal(number, signal.SIG_IGN)
if not (child := os.fork()):
    if sys.platform == 'linux':
        os.setsid()
else:
    pathlib.Path(os.environ["LAYERPROOF_SCRATCH"], "litter").touch()
    pathlib.Path("pids.tmp").write_text(f"{os.getpid()} {child}")
    os.rename("pids.tmp", "pids")
ctypes.PyDLL(None).sleep(600)
"""


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def is_alive(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True).stdout.strip()
    return state[:1] not in ("", "Z")


@pytest.mark.parametrize("kill", [os.kill, os.killpg])
def test_a_hung_worker_its_child_and_its_scratch_folder_go(space, kill):
    space.write("hung.py", HUNG)
    space.write("layerproof.toml", f"[targets.hung]\ncommand = {json.dumps([sys.executable, 'hung.py'])}")
    scratch = space.folder / "my scratch"
    scratch.mkdir()
    command = space.command("run", "smoke/output", "-t", "hung")
    with subprocess.Popen(command, env={**os.environ, "TMPDIR": str(scratch)}, start_new_session=True) as harness:
        eventually(Path("pids").exists)
        assert list(scratch.iterdir())
        kill(harness.pid, signal.SIGKILL)
    pids = Path("pids").read_text().split()
    try:
        eventually(lambda: not any(map(is_alive, pids)))
    finally:
        for pid in filter(is_alive, pids):
            os.kill(int(pid), signal.SIGKILL)
    eventually(lambda: not list(scratch.iterdir()))


def test_a_child_outlives_the_thread_that_started_it():
    started = []
    with Supervisor() as supervisor:
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        thread = threading.Thread(target=lambda: started.append(supervisor.start(["cat"], **pipes)))
        thread.start()
        thread.join()
        assert started[0].communicate(b"still here")[0] == b"still here"


def test_only_old_scratch_folders_that_no_run_holds_are_swept(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    names = ("0000000a-abcdefgh", "0000000b-abcdefgh", "0000000c-abcdefgh", "notes")
    abandoned, held, young, users = (tmp_path / f"layerproof-scratch-{name}" for name in names)
    for folder in (abandoned, held, young, users):
        folder.mkdir()
        if folder is not young:
            os.utime(folder, (0, 0))
    with lock_folder(held), scratch_folder():
        pass
    assert set(tmp_path.iterdir()) == {held, young, users}
