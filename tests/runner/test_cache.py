import contextlib
import os
import shutil
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from dataclasses import fields
from pathlib import Path

import numpy as np
import pytest

import layerproof
from layerproof import LayerproofError, locations
from layerproof.judge import reference
from layerproof.judge.tolerance import Expectation, expect
from layerproof.reference.comparison import Expected
from layerproof.reference.conventions import Rule
from layerproof.reference.execution import Execution
from layerproof.reference.registry import all_faults
from layerproof.runner import cache
from layerproof.runner.cache import FILE_NAME, Cache
from layerproof.runner.entries import Entry
from layerproof.runner.prepared import prepare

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
    monkeypatch.setattr(reference, "expect", lambda instance, *rest: ids.append(instance.id) or expect(instance, *rest))
    return ids


@pytest.fixture
def store(tmp_path):
    with Cache(tmp_path, 10**10) as cache:
        yield cache


def cached_reference(instance, store, rules=()):
    return prepare(Entry.of(instance, instance.id.encode()), rules, store).reference()


def verdicts(space):
    return [result.verdict for result in space.run(output=None).results]


@pytest.mark.xdist_group("catalogue")
def test_what_comes_back_is_what_the_reference_gives(catalogue, store, derived):
    edges = ("batch_norm/single_value[", "max_pool/ties[", "max_pool/extreme_values[", "defaults/batch_norm_epsilon")
    chosen = [i for position, i in enumerate(catalogue.values()) if position % 60 == 0 or i.id.startswith(edges)]
    for instance, rules in [(instance, rules) for instance in chosen for rules in ((), RULES)]:
        fresh = cached_reference(instance, store, rules).under(rules)
        derived.clear()
        kept = cached_reference(instance, store, rules).under(rules)
        assert not derived
        assert (kept.holds_under(()), kept.holds_under(RULES)) == (fresh.holds_under(()), fresh.holds_under(RULES))
        assert list(kept.tensors) == list(fresh.tensors)
        for name in {field.name for field in fields(Expectation)} - {"tensors"}:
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


def test_a_weaker_algorithms_expectation_comes_back_with_where_it_may_be_nan(catalogue, store):
    instance = catalogue["smoke/output"]
    fault = next(fault for fault in all_faults() if fault.makes_nan and fault.applies_to(instance))
    fresh, kept = (cached_reference(instance, store).under_fault((), fault).tensors[0] for _ in range(2))
    assert fresh is not kept
    for name in "exact", "tolerance", "may_be_nan":
        np.testing.assert_array_equal(getattr(kept, name), getattr(fresh, name), strict=True)


def test_other_conventions_and_other_candidates_get_their_own_values(catalogue, store):
    instance = catalogue["defaults/batch_norm_epsilon"]
    for label, candidate in cached_reference(instance, store).candidates.items():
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
def test_a_damaged_record_is_rebuilt(space, folder, derived, damage):
    space.case(options="{epsilon: $e}", extra="matrix: {e: [0.5, 0.25]}")
    verdicts(space)
    with contextlib.closing(sqlite3.connect(folder / FILE_NAME, isolation_level=None)) as database:
        sound = database.execute("SELECT key, checksum, data FROM records ORDER BY key").fetchall()
        for (key, checksum, own), (_, other_checksum, other) in zip(sound, sound[1:] + sound[:1], strict=True):
            damaged = damage(own, other)
            row = damaged, other_checksum if damaged == other else checksum, key
            database.execute("UPDATE records SET data = ?, checksum = ? WHERE key = ?", row)
        assert (verdicts(space), len(derived)) == (["pass", "pass"], 4)
        assert database.execute("SELECT key, checksum, data FROM records ORDER BY key").fetchall() == sound


@pytest.mark.parametrize("damage", [lambda data: b"no database" * 99, lambda data: data[: len(data) // 2]])
def test_a_damaged_file_is_replaced(space, folder, derived, damage):
    verdicts(space)
    (folder / FILE_NAME).write_bytes(damage((folder / FILE_NAME).read_bytes()))
    assert verdicts(space) == verdicts(space) == ["pass"]
    assert len(derived) == 2


def test_several_users_of_one_file_get_each_others_records(store, tmp_path):
    store.put(b"first", 0)

    def fill(user):
        with Cache(tmp_path, 10**9) as own:
            for number in range(200):
                own.put(b"%d %d" % (user, number), [user, number])

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(fill, range(4)))
    pairs = [[user, number] for user in range(4) for number in range(200)]
    assert [store.get(b"%d %d" % tuple(pair), list[int]) for pair in pairs] == pairs


def test_targets_that_run_side_by_side_derive_each_tolerance_once(space, folder, derived, monkeypatch):
    monkeypatch.setattr(cache, "_BUSY_SECONDS", 600)
    space.case(options="{epsilon: $e}", extra=f"matrix: {{e: {list(range(1, 41))}}}")
    space.fakes(one={}, two={})
    assert len(space.run(targets=["one", "two"], jobs=2, output=None).results) == 80
    assert len(derived) == 40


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
    (stranger := tmp_path / "notes.txt").write_text("mine")
    with Cache(tmp_path, 10**6) as store:
        store.put(b"used", b"often")
        store.put(b"huge", np.random.default_rng(0).bytes(10**6))
        for number in range(600):
            store.put(b"%d" % number, bytes(8000))
            assert store.get(b"used", bytes) == b"often"
        assert store.get(b"1", bytes) == bytes(8000)  # a run's next target may want it
    with Cache(tmp_path, 10**6) as store:
        assert [store.get(key, bytes) for key in (b"0", b"huge", b"599")] == [None, None, bytes(8000)]
        assert store.get(b"used", bytes) == b"often"
    assert 10**6 / 2 < sum(path.stat().st_size for path in tmp_path.iterdir()) <= 10**6
    assert stranger.exists()


@pytest.mark.xdist_group("catalogue")
def test_the_large_expectations_of_samplers_take_little_room(catalogue, tmp_path, derived):
    samplers = [instance for instance in catalogue.values() if instance.last_layer.is_sampler]
    instance = max(samplers, key=lambda one: np.prod(one.feeds[0].output_shapes["output"]))
    with Cache(tmp_path, 16 * 10**6) as store:
        fresh, kept = (cached_reference(instance, store).under(()).tensors for _ in range(2))
    assert derived == [instance.id]
    assert sum(tensor.exact.nbytes for tensor in kept.values()) > 4 * (tmp_path / FILE_NAME).stat().st_size
    for index, tensor in fresh.items():
        np.testing.assert_array_equal(kept[index].exact, tensor.exact, strict=True)
