"""A target's further routes to a layer, from the manifest to the gate."""

import itertools
from pathlib import Path

import pytest

from layerproof import api
from layerproof.catalogue.routes import covering
from layerproof.errors import LayerproofError
from layerproof.results.findings import findings_of

ROUTED = "fake:routed"
FUSED = "Norm(fused=True)"
MATRIX = "matrix: {e: [0.5, 0.25], center: [true, false]}\n"


@pytest.fixture(autouse=True)
def case(space):
    space.fakes(fake={"OPENBLAS_NUM_THREADS": "1"}, faulty={"OPENBLAS_NUM_THREADS": "1", "DEFECT": "no_gamma"})
    space.case(options="{epsilon: $e, center: $center}", extra=MATRIX)


def test_a_few_instances_cover_every_value_for_each_kind():
    combinations = itertools.product(["relu", "gelu"], "abc", "xy", "01")
    instances = [(kind, {"first": a, "second": b, "third": c}) for kind, a, b, c in combinations]
    chosen = [instances[position] for position in covering(instances)]
    assert len(chosen) == 6
    for kind in ("relu", "gelu"):
        assert {value for own, labels in chosen if own == kind for value in labels.values()} == set("abcxy01")


def test_a_finding_names_a_route_unless_the_usual_one_shares_its_fault(space):
    run = space.run(targets=["fake", ROUTED, "faulty:routed"], output=None)
    assert run.counts("fake") == {"pass": 4}
    assert run.counts(ROUTED) == {"fail": 2, "not_implemented": 2, "pass": 6}
    own, shared = (next(f for f in findings_of(run) if f.target == name) for name in (ROUTED, "faulty:routed"))
    assert own.title == f"{FUSED}: {shared.title}"
    assert {result.id for result in own.results} == {
        f"plain[e=0.5,center=true,route={FUSED}]",
        f"plain[e=0.25,center=false,route={FUSED}]",
    }
    assert len(shared.results) == 8


def test_shards_of_routes_are_gated_and_a_lost_route_is_a_change(space):
    space.case(options="{epsilon: $e, center: $center}", extra=f"{MATRIX}tags: [every_route]")
    for index in (1, 2):
        space.run(targets=ROUTED, shard=(index, 2), output=f"shard{index}")
    run = api.check(results=["shard1", "shard2"], update=True, output=None)
    assert len(run.results) == 16
    baseline = Path("layerproof-baseline.yaml")
    assert f"plain[e=0.25|0.5,center=false|true,route={FUSED}]" in baseline.read_text()
    assert api.check(results=["shard1", "shard2"], output=None).gate.passed
    baseline.write_text(baseline.read_text().replace(ROUTED, "fake"))
    assert {change.kind for change in api.check("cases", output=None).gate.changes} == {"stale entry", "vanished case"}


def test_a_route_that_a_newer_layerproof_adds_to_a_users_case_fails_no_gate(space):
    api.check("cases", targets="fake", update=True, output=None)
    baseline = Path("layerproof-baseline.yaml")
    baseline.write_text(baseline.read_text().replace("fake", ROUTED))
    assert {change.kind for change in api.check("cases", output=None).gate.changes} == {"new coverage"}
    baseline.write_text(baseline.read_text().replace("layerproof: 0", "layerproof: older-0"))
    gate = api.check("cases", output=None).gate
    assert gate.passed
    assert gate.new_coverage


def test_a_route_is_explained_and_shrunk_to_a_case_that_keeps_it(space):
    word = f"cases/plain.yaml[e=0.5,center=true,route={FUSED}]"
    assert api.explain(word, ROUTED).result.verdict == "fail"
    shrunk = api.shrink(word, ROUTED, output="shrunk.yaml")
    assert f"route: {FUSED}" in shrunk.case
    assert "defect='no_gamma'" in shrunk.script
    assert api.explain("shrunk.yaml", ROUTED).result.route == FUSED
    assert api.explain("shrunk.yaml", "fake").result.verdict == "not_implemented"


def test_the_fuzzer_finds_a_fault_that_only_a_route_has():
    findings = api.fuzz("batch_norm", targets=ROUTED, seed=0, cases=12).findings
    assert any(f"route: {FUSED}" in finding.path.read_text() for finding in findings)


def test_a_route_needs_one_layer(space):
    with pytest.raises(LayerproofError, match="one layer or one optimizer"):
        space.load("title: T\nroute: f\nmodel: {sequential: [relu, tanh]}\ninputs: {x: {shape: [2]}}")
