"""A real bound on file sizes, and a real SIGKILL, in the middle of `check --update`."""

import os
import resource
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from layerproof import LayerproofError, api
from layerproof.files import write_atomically
from layerproof.gate.baseline_file import read_baseline
from tests.formats.readers import SAMPLES

UPDATE = ["check", "--results", "new.json", "--update", "--baseline", "kept/baseline.yaml", "-o", "kept"]
FILES = ["baseline.yaml", "index.html", "junit.xml", "results.json", "summary.md"]
# The command line itself, with a hook that kills it at the given call of `os.fsync` or `os.replace`.
KILLED = """
import itertools, os, signal, sys
from layerproof.cli import main
name, turn, calls = sys.argv.pop(1), int(sys.argv.pop(1)), itertools.count(1)
original = getattr(os, name)
setattr(os, name, lambda *given: os.kill(os.getpid(), signal.SIGKILL) if next(calls) == turn else original(*given))
main()
"""


def contents():
    return {path.name: path.read_bytes() for path in Path("kept").iterdir()}


def update():
    api.check(results="new.json", update=True, baseline="kept/baseline.yaml", output="kept")


@pytest.fixture
def versions(space):
    """The files as they are, and as the update would leave them."""
    shutil.copy(SAMPLES / "case.yaml", "case.yaml")
    space.fakes(wrong={"DEFECT": "no_gamma"})
    space.run("case.yaml", targets="wrong", output="run")
    shutil.copy("run/results.json", "new.json")
    api.report(SAMPLES / "results.json", output="kept")
    shutil.copy(SAMPLES / "baseline.yaml", "kept")
    old = contents()
    update()
    new = contents()
    assert sorted(new) == FILES and all(old[name] != new[name] for name in FILES)
    for name, data in old.items():
        Path("kept", name).write_bytes(data)
    return old, new


@pytest.mark.parametrize("too_large", ["baseline.yaml", "index.html"])
def test_a_full_disk_leaves_the_old_files_whole_and_nothing_else(space, versions, too_large):
    old, new = versions
    room = len(new[too_large]) - 100
    done = space.cli(*UPDATE, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)))
    assert (done.returncode, done.stderr.splitlines()[0]) == (
        2,
        f"error: kept/{too_large}: cannot write here: File too large",
    )
    assert contents() == old


@pytest.mark.parametrize(("call", "turn", "replaced"), [("fsync", 1, 0), ("fsync", 5, 0), ("replace", 3, 2)])
def test_a_kill_leaves_each_file_whole_and_the_next_run_unharmed(space, versions, call, turn, replaced):
    old, new = versions
    done = subprocess.run([sys.executable, "-B", "-c", KILLED, call, str(turn), *UPDATE], capture_output=True)
    assert done.returncode == -signal.SIGKILL
    left = contents()
    assert all(left[name] in (old[name], new[name]) for name in FILES)
    assert sum(left[name] == new[name] for name in FILES) == replaced
    litter = left.keys() - set(FILES)
    assert litter

    shutil.copy("case.yaml", "kept/case.yml")
    assert len(api.list_instances("kept")) == 3
    Path("kept/case.yml").unlink()
    update()
    assert contents().keys() == left.keys()  # they might still be another run's
    for name in litter:
        os.utime(Path("kept", name), (0, 0))
    update()
    assert sorted(contents()) == FILES
    assert read_baseline(Path("kept/baseline.yaml"))["wrong"]["case[scale=true,layout=rows]"].note


def test_a_folder_in_the_way_is_found_before_any_file_is_replaced(space):
    space.write("a", "old")
    Path("b").mkdir()
    with pytest.raises(LayerproofError, match="b: cannot write here: Is a directory"):
        write_atomically({Path("a"): "new", Path("b"): "new"})
    assert Path("a").read_text() == "old"


def test_a_pipe_is_written_to_and_not_replaced(space):
    os.mkfifo("pipe")
    reader = os.open("pipe", os.O_RDONLY | os.O_NONBLOCK)
    write_atomically({Path("pipe"): "text"})
    assert os.read(reader, 9) == b"text"
    os.close(reader)


def test_a_link_is_written_through_unless_it_leads_to_itself(space):
    longest = space.write("a" * 255, "old")
    Path("link").symlink_to(longest)
    write_atomically({Path("link"): "new"})
    assert longest.read_text() == "new"
    Path("loop").symlink_to("loop")
    with pytest.raises(LayerproofError, match="loop: cannot write here"):
        write_atomically({Path("loop"): "new"})
