import os
import subprocess

import numpy as np
import pytest

from layerproof import LayerproofError, api
from layerproof.api.project import Project
from layerproof.catalogue.instance import facts_of
from layerproof.runner.unusual import unusual_facts
from layerproof.targets.protocol import request_for


@pytest.fixture(autouse=True)
def _own_cache(space, monkeypatch):
    monkeypatch.setenv("LAYERPROOF_EXPECTED", str(space.folder / "expected"))


@pytest.mark.xdist_group("catalogue")
def test_entries_from_the_cache_describe_and_rebuild_the_catalogues_instances(catalogue):
    Project().select()
    entries = Project().select().instances
    assert [entry.id for entry in entries] == list(catalogue)
    for entry, instance in zip(entries, catalogue.values(), strict=True):
        assert (entry.case, entry.parameters, entry.size) == (instance.case, instance.parameters, instance.size)
        assert (entry.layers, entry.features) == (instance.layers, instance.features)
    for entry in entries[::10]:
        instance = catalogue[entry.id]
        assert list(entry.facts.items()) == list((facts_of(instance) | unusual_facts(instance)).items())
        assert request_for(entry.instance()) == request_for(catalogue[entry.id])


def test_an_edited_case_is_read_anew_and_a_copy_keeps_its_own_name(space):
    path = space.case(options="{epsilon: $e}", extra="matrix: {e: [1, 2]}")
    space.write("cases/twin.yaml", path.read_text())
    assert api.list_ids("cases") == ("plain[e=1]", "plain[e=2]", "twin[e=1]", "twin[e=2]")
    times = path.stat()
    path.write_text(path.read_text().replace("[1, 2]", "[1, 3]"))
    os.utime(path, ns=(times.st_atime_ns, times.st_mtime_ns))
    assert api.list_ids(path) == ("plain[e=1]", "plain[e=3]")


def test_an_instance_is_built_from_the_text_that_was_selected(space, monkeypatch):
    monkeypatch.setattr("layerproof.runner.entries._MAX_BUILT", 0)
    path = space.case(options="{epsilon: 0.5}")
    selections = [Project().select("cases") for _ in range(2)]
    path.unlink()
    assert [one.instances[0].instance().model.options.epsilon for one in selections] == [0.5, 0.5]


def test_a_case_that_reads_a_file_is_checked_each_time(space):
    space.write("cases/data.yaml", "title: T\nmodel: batch_norm\ninputs: {x: {file: x.npy}}")
    np.save("cases/x.npy", np.ones((6, 3)))
    assert api.list_ids("cases") == ("data",)
    (space.folder / "cases" / "x.npy").unlink()
    with pytest.raises(LayerproofError, match=r"cannot read `x\.npy`"):
        api.list_ids("cases")


def test_a_false_expect_is_refused_each_time(space):
    space.case(extra="steps: [{forward: x}, {expect: {mean: 50, within: 0.1}}]")
    for _ in range(2):
        with pytest.raises(LayerproofError, match="`expect` does not hold for the reference"):
            space.run(output=None)


def test_list_imports_numpy_only_for_a_case_that_it_has_not_seen(space):
    space.case()
    python, *words = space.command("list", "cases")
    first, second = (
        subprocess.run([python, "-X", "importtime", *words], capture_output=True, text=True) for _ in range(2)
    )
    assert first.stdout == second.stdout == "plain\n"
    assert (" numpy\n" in first.stderr, " numpy\n" in second.stderr) == (True, False)
