import contextlib
import json
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from distributed import Client

from layerproof import LayerproofError, api
from layerproof.runner import executors, schedule
from tests.conftest import FAKES
from tests.results.test_storage import stored, without_timings

pytestmark = pytest.mark.xdist_group("cluster")
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


def until(condition):
    deadline = time.monotonic() + 300
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


@contextlib.contextmanager
def dask(folder, *words):
    env = {**os.environ, "LAYERPROOF_CACHE": str(folder / "cache"), "DASK_TEMPORARY_DIRECTORY": str(folder)}
    command = [sys.executable, "-m", f"distributed.cli.dask_{words[0]}", *words[1:], *LOOPBACK]
    with subprocess.Popen(command, cwd=folder, env={**env, "TMPDIR": str(folder)}) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.fixture(scope="module")
def machines(tmp_path_factory):
    return tmp_path_factory.mktemp("machines")


@pytest.fixture(scope="module")
def address(machines):
    """A scheduler and two workers, which have a cache of their own."""
    file = machines / "scheduler.json"
    with dask(machines, "scheduler", "--port", "0", "--scheduler-file", str(file)):
        found = json.loads(until(lambda: file.exists() and file.read_text()))["address"]
        worker = ("worker", found, "--no-nanny", "--nthreads", "1")
        with dask(machines, *worker), dask(machines, *worker):
            yield found


def test_the_results_equal_a_plain_runs_although_a_worker_is_killed(space, machines, address, monkeypatch):
    monkeypatch.setattr(schedule, "_MIN_BATCH_SIZE", 3)
    np.save(space.folder / "x.npy", np.arange(18.0).reshape(6, 3) ** 2)
    space.write("cases/filed.yaml", "title: T\nmodel: batch_norm\ninputs: {x: {file: ../x.npy}}")
    space.case(options="{epsilon: $e}", extra="matrix: {e: [4, 2, 0.5, 1, 0.25, 0.125, 8, 16]}")
    hold, reached = space.write("hold", ""), space.folder / "reached"
    waiting = {"DEFECT": "waits", "ONLY": "2", "HOLD": str(hold), "ONCE": str(reached)}
    space.fakes(leaky={"DEFECT": "spoiled"}, held=waiting)
    options = {"targets": ["held", "leaky"], "jobs": 1}
    with Client(address, set_as_default=False) as client, ThreadPoolExecutor() as pool:
        client.wait_for_workers(2)
        running = pool.submit(space.run, scheduler=address, output="cluster", **options)
        try:
            until(lambda: reached.exists() or running.done())
            Path("cases").rename("unreachable")  # the machines have only what they were sent
            Path("x.npy").rename("unreachable.npy")
            [busy] = [worker for worker, tasks in client.processing().items() if tasks]
            os.kill(client.run(os.getpid, workers=[busy])[busy], signal.SIGKILL)
        finally:
            hold.unlink()
        running.result()
        assert len(client.nthreads()) == 1
    Path("unreachable").rename("cases")
    Path("unreachable.npy").rename("x.npy")
    space.run(output="plain", **options)
    assert without_timings(stored("cluster")) == without_timings(stored("plain"))
    assert [finding["verdict"] for finding in stored("cluster")["findings"]] == ["history"]


def test_a_machine_builds_its_own_environment(space, machines, address):
    space.write("layerproof.toml", f"[targets.built]\nadapter = {json.dumps(str(FAKES / 'numpy_adapter'))}")
    space.case()
    done = space.cli("check", "cases", "-t", "built", "--update", "--scheduler", address)
    assert (done.returncode, "no fault in built" in done.stdout) == (0, True), done.stderr
    assert len(list(machines.glob("cache/environments/numpy@*/ready.json"))) == 1


def test_what_a_machine_cannot_do_is_said_with_its_remedy(space, address, monkeypatch):
    space.fakes(fake={"DEFECT": "absent"})
    with pytest.raises(LayerproofError, match=r"(?s)on a machine of the cluster: the library is missing.*Install the"):
        api.run("smoke/output", targets="fake", scheduler=address, output=None)
    monkeypatch.setattr(executors, "_release", lambda: "0.0.1")
    with pytest.raises(LayerproofError, match="Install the same layerproof on every machine"):
        api.run("smoke/output", targets="fake", scheduler=address, output=None)


@pytest.mark.parametrize(("given", "words"), [("", "is empty"), ("nonsense://127.0.0.1:1", "cannot reach")])
def test_a_bad_address_is_refused(space, given, words):
    with pytest.raises(LayerproofError, match=words):
        api.run("smoke/output", targets="fake", scheduler=given)


def test_without_dask_the_extra_is_named(space, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(LayerproofError, match="`dask` extra"):
        api.run("smoke/output", targets="fake", scheduler="tcp://127.0.0.1:1")


def test_a_lost_scheduler_ends_the_run_with_an_error_and_no_traceback(space):
    file = space.folder / "scheduler.json"
    with dask(space.folder, "scheduler", "--port", "0", "--scheduler-file", str(file)) as scheduler:
        found = json.loads(until(lambda: file.exists() and file.read_text()))["address"]
        command = space.command("run", "smoke/output", "-t", "fake", "--scheduler", found)
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as harness:
            assert "has no workers yet" in harness.stderr.readline()
            scheduler.kill()
            errors = harness.stderr.read()
    assert (harness.returncode, "did not finish a batch" in errors, "Traceback" in errors) == (2, True, False), errors
