import os
import shutil
import subprocess
from dataclasses import fields
from pathlib import Path

import numpy as np
import pytest

import layerproof
from layerproof import LayerproofError, locations
from layerproof.judge import tolerance
from layerproof.judge.tolerance import Expectation, expect
from layerproof.reference.comparison import Expected
from layerproof.reference.conventions import Rule
from layerproof.reference.execution import Execution
from layerproof.reference.registry import all_faults
from layerproof.runner.cache import Cache
from layerproof.runner.cached import CachedExpectations

RULES = (
    Rule("running_variance", "unbiased", (("rank", ("2", "4")),)),
    Rule("single_value_batch", "refused", message="more than 1"),
    Rule("tied_maximum", "last"),
)


@pytest.fixture
def folder(space, monkeypatch):
    monkeypatch.setenv("LAYERPROOF_EXPECTED", str(space.folder / "expected"))
    space.case()
    return space.folder / "expected"


@pytest.fixture
def derived(monkeypatch):
    """The ids of the instances whose tolerances were worked out."""
    ids = []
    monkeypatch.setattr(tolerance, "expect", lambda instance, *rest: ids.append(instance.id) or expect(instance, *rest))
    return ids


def entries(folder):
    return sorted(path for path in folder.rglob("*") if path.is_file())


def verdicts(space):
    return [result.verdict for result in space.run(output=None).results]


@pytest.mark.xdist_group("catalogue")
def test_what_comes_back_is_what_the_reference_gives(catalogue, tmp_path, derived):
    edges = ("batch_norm/single_value[", "max_pool/ties[", "max_pool/extreme_values[", "defaults/batch_norm_epsilon")
    chosen = [i for position, i in enumerate(catalogue.values()) if position % 60 == 0 or i.id.startswith(edges)]
    store = Cache(tmp_path, 10**9)
    for instance, rules in [(instance, rules) for instance in chosen for rules in ((), RULES)]:
        fresh = CachedExpectations(instance, store).under(rules)
        derived.clear()
        kept = CachedExpectations(instance, store).under(rules)
        assert not derived
        assert (kept.holds_under(()), kept.holds_under(RULES)) == (fresh.holds_under(()), fresh.holds_under(RULES))
        assert list(kept.tensors) == list(fresh.tensors)
        for name in {field.name for field in fields(Expectation)} - {"tensors", "answers"}:
            assert getattr(kept, name) == getattr(fresh, name)
        for index, name in [(index, field.name) for index in fresh.tensors for field in fields(Expected)]:
            ours, theirs = (np.asarray(getattr(side.tensors[index], name)) for side in (kept, fresh))
            np.testing.assert_array_equal(ours, theirs, strict=True)


def test_a_second_run_derives_nothing_and_still_asks_the_framework(space, folder, derived):
    assert verdicts(space) == verdicts(space) == ["pass"]
    assert derived == ["plain"]
    space.fakes(fake={"DEFECT": "no_gamma"})
    assert verdicts(space) == ["fail"]


@pytest.mark.parametrize("defect", ["no_gamma", "offset"])
def test_a_second_search_for_a_cause_evaluates_no_fault_and_finds_the_same(space, folder, monkeypatch, defect):
    space.fakes(fake={"DEFECT": defect})
    [first] = space.run(output=None).results
    monkeypatch.delattr(Execution, "run")
    [second] = space.run(output=None).results
    assert (first.verdict, bool(first.cause)) == ("fail", defect == "no_gamma")
    assert second.model_dump(exclude={"seconds"}) == first.model_dump(exclude={"seconds"})


def test_a_weaker_algorithms_expectation_comes_back_with_where_it_may_be_nan(catalogue, tmp_path):
    store, instance = Cache(tmp_path, 10**9), catalogue["smoke/output"]
    fault = next(fault for fault in all_faults() if fault.makes_nan and fault.applies_to(instance))
    fresh, kept = (CachedExpectations(instance, store).under_fault((), fault).tensors[0] for _ in range(2))
    assert fresh is not kept
    for name in "exact", "tolerance", "may_be_nan":
        np.testing.assert_array_equal(getattr(kept, name), getattr(fresh, name), strict=True)


def test_other_conventions_and_other_candidates_get_their_own_values(catalogue, tmp_path):
    store, instance = Cache(tmp_path, 10**9), catalogue["defaults/batch_norm_epsilon"]
    for label, candidate in CachedExpectations(instance, store).candidates.items():
        for rules in (), (Rule("running_variance", "unbiased"),):
            wanted = expect(instance.measurement.candidates[label], rules).tensors
            assert all((wanted[i].exact == kept.exact).all() for i, kept in candidate.under(rules).tensors.items())


def test_a_changed_case_or_data_file_is_derived_anew(space, folder, derived):
    for epsilon, power in (0.5, 1), (0.25, 1), (0.25, 2):
        np.save("cases/x.npy", np.arange(18.0).reshape(6, 3) ** power)
        space.write(
            "cases/plain.yaml",
            f"title: T\nmodel: {{batch_norm: {{epsilon: {epsilon}}}}}\ninputs: {{x: {{file: x.npy}}}}",
        )
        assert verdicts(space) == ["pass"]
    assert len(derived) == 3


def test_a_change_to_the_references_code_is_never_hidden(space, folder):
    assert verdicts(space) == ["pass"]
    copy = shutil.copytree(Path(layerproof.__file__).parent, space.folder / "harness" / "layerproof")
    for data in locations.CASES, locations.ADAPTERS, locations.REPORTS:
        (space.folder / data.name).exists() or (space.folder / data.name).symlink_to(data)
    formula = copy / "reference" / "layers" / "standardizing.py"
    formula.write_text(formula.read_text().replace("variance + self.epsilon", "variance + 1"))
    command = space.command("run", "cases/plain.yaml", "-t", "fake")
    done = subprocess.run(command, capture_output=True, text=True, env={**os.environ, "PYTHONPATH": str(copy.parent)})
    assert "1 finding in fake" in done.stdout, done.stderr


@pytest.mark.parametrize(
    "damage",
    [
        lambda own, other: b"",
        lambda own, other: own[:-8],
        lambda own, other: own[:-2] + bytes([own[-2] ^ 1]) + own[-1:],
        lambda own, other: other,
    ],
    ids=["emptied", "cut", "one bit", "swapped"],
)
def test_a_damaged_entry_is_rebuilt(space, folder, derived, damage):
    space.case(options="{epsilon: $e}", extra="matrix: {e: [0.5, 0.25]}")
    verdicts(space)
    sound = {path: path.read_bytes() for path in entries(folder)}
    for (path, own), other in zip(sound.items(), [*sound.values()][1:] + [*sound.values()][:1], strict=True):
        path.write_bytes(damage(own, other))
    assert (verdicts(space), len(derived)) == (["pass", "pass"], 4)
    assert {path: path.read_bytes() for path in entries(folder)} == sound


def test_a_cache_that_cannot_be_written_or_is_switched_off_changes_nothing(space, folder, monkeypatch):
    folder.write_text("a file")
    assert verdicts(space) == ["pass"]
    folder.unlink()
    monkeypatch.setenv("LAYERPROOF_EXPECTED_MB", "0")
    assert (verdicts(space), folder.exists()) == (["pass"], False)
    monkeypatch.setenv("LAYERPROOF_EXPECTED_MB", "much")
    with pytest.raises(LayerproofError, match="Give whole megabytes"):
        verdicts(space)


def test_it_stays_within_its_bound_and_keeps_what_is_used_and_what_is_not_its_own(tmp_path):
    (tmp_path / "0").mkdir()
    (stranger := tmp_path / "0" / "notes.txt").write_text("mine")
    with Cache(tmp_path, 10**6) as store:
        store.put(b"used", b"often")
        store.put(b"huge", bytes(10**6))
        for number in range(600):
            store.put(b"%d" % number, bytes(8000))
            assert store.get(b"used") == b"often"
    assert 10**6 / 2 < sum(path.stat().st_size for path in entries(tmp_path)) <= 10**6
    assert (store.get(b"0"), store.get(b"huge"), store.get(b"599"), stranger.exists()) == (
        None,
        None,
        bytes(8000),
        True,
    )
