"""Links, and other things in case folders that could hide a case."""

import os
from pathlib import Path

import pytest

from layerproof import LayerproofError, api


def ids(*words):
    return list(api.list_ids(words))


@pytest.fixture(autouse=True)
def own_cases(space):
    space.write("layerproof.toml", 'cases = ["cases"]\nbuiltin_cases = false')
    space.case("cases/own/a.yaml")
    space.case("shared/deep/s.yaml")


def test_a_linked_folder_is_followed_and_has_the_same_ids_however_it_is_named():
    Path("cases/team").symlink_to("../shared")
    assert ids() == ids("cases") == ["own/a", "team/deep/s"]
    for word in ("team", "cases/team", "cases/team/deep/s.yaml", "shared", "shared/deep/s.yaml"):
        assert ids(word) == ["team/deep/s"]


def test_a_link_is_followed_in_a_folder_outside_the_configuration():
    Path("shared/more").symlink_to("../cases/own")
    Path("other").mkdir()
    Path("other/team").symlink_to("../shared/deep")
    assert ids("other") == ["team/s"]
    assert ids("shared") == ["deep/s", "own/a"]


def test_loops_end_and_no_folder_counts_twice(space):
    space.write("mkdocs.yml", "site_name: no case")
    links = {"again": "own", "here": ".", "up": "..", "one": "../shared", "two": "../shared", "x": "../shared/deep"}
    for name, place in links.items():
        Path("cases", name).symlink_to(place)
    Path("shared/back").symlink_to("../cases")
    assert ids() == ["one/deep/s", "own/a"]
    assert ids("cases/again") == ["own/a"]


def test_a_folder_that_is_configured_and_linked_keeps_its_own_ids(space):
    space.write("layerproof.toml", 'cases = ["cases", "shared"]\nbuiltin_cases = false')
    Path("cases/team").symlink_to("../shared")
    assert ids() == ids("cases") == ["deep/s", "own/a"]


def test_linked_files_other_suffixes_and_a_case_named_like_a_baseline_are_found(space):
    Path("cases/link.yaml").symlink_to("../shared/deep/s.yaml")
    for name in ("b.YAML", "c.yml", "resnet_baseline.yaml"):
        space.case(f"cases/{name}")
    space.write("cases/gpu-baseline.yaml", "format: 1\nchecked:\n  model: []")
    assert ids() == ["b", "c", "link", "own/a", "resnet_baseline"]


@pytest.mark.parametrize(("name", "place"), [("team", "../gone"), ("b.yaml", "gone.yaml"), ("v1.2", "v1.2")])
def test_a_broken_link_is_an_error(name, place):
    Path("cases", name).symlink_to(place)
    with pytest.raises(LayerproofError, match=f"cases/{name}: this link among the cases leads to `{place}`"):
        ids()


def test_a_broken_link_that_is_no_case_is_passed_over():
    for name in (".#a.yaml", "data.npy"):
        Path("cases", name).symlink_to("gone")
    assert ids() == ["own/a"]


def test_an_unreadable_folder_is_an_error(monkeypatch):
    scandir = os.scandir

    def refusing(folder):  # permissions do not stop root
        if str(folder).endswith("own"):
            raise PermissionError(13, "Permission denied")
        return scandir(folder)

    monkeypatch.setattr(os, "scandir", refusing)
    with pytest.raises(LayerproofError, match="cases/own: cannot read this folder of cases: Permission denied"):
        ids()
