"""The vectorized comparison with a cached agreement must give just what the judge would."""

import numpy as np
import pytest

from layerproof.catalogue.loading import CaseMatrix
from layerproof.judge.agreement import agreement_of
from layerproof.judge.reference import Reference
from layerproof.judge.verdict import judge
from layerproof.reference.conventions import Rule
from layerproof.results.records import Result
from layerproof.results.reply import Observation, Reply
from layerproof.runner.cache import Cache
from layerproof.runner.entries import Entry
from layerproof.runner.prepared import prepare
from layerproof.targets.protocol import parse_reply

UNBIASED, LATE = Rule("running_variance", "unbiased"), Rule("statistics_update", "backward")


def reply_of(agreement, values):
    ends = np.cumsum([np.prod(shape, dtype=int) for _, _, shape in agreement.layout])
    parts = zip(agreement.layout, np.split(values, ends[:-1]), strict=True)
    return Reply({probe: Observation(dtype, part.reshape(shape)) for (probe, dtype, shape), part in parts})


def outcomes(space, **options):
    return [result.model_dump(exclude={"seconds"}) for result in space.run(output=None, **options).results]


@pytest.mark.xdist_group("catalogue")
def test_any_values_that_an_agreement_lets_through_get_its_result_from_the_judge(catalogue):
    random, verdicts = np.random.default_rng(0), set()
    for instance in list(catalogue.values())[::20]:
        for rules in (), (UNBIASED, LATE, Rule("outside_support", "unspecified")):
            reference = Reference(instance)
            agreement, bounds = agreement_of(reference, rules)
            if agreement:
                error = bounds.tolerance * random.choice([-0.9, 0.9], len(bounds.exact))
                values = next(v for v in (bounds.exact + error * 0.8**n for n in range(99)) if bounds.admit(v))
                result = judge(reference, "", rules, reply_of(agreement, values))
                assert result.model_copy(update={"id": ""}) == Result.model_validate_json(agreement.result), instance.id
                verdicts.add(result.verdict)
    assert verdicts == {"pass", "differs"}


@pytest.mark.xdist_group("catalogue")
def test_an_instance_whose_values_are_read_in_another_way_has_none(catalogue):
    instances = catalogue.values()
    for special in (
        next(i for i in instances if i.measurement),
        next(i for i in instances if i.case.id == "dropout/training"),
        next(i for i in instances if i.last_layer.is_sampler),
        next(i for i in instances if "expect" in i.traits),
    ):
        assert agreement_of(Reference(special), ()) == (None, None), special.id


class TestACachedAgreement:
    @pytest.fixture(autouse=True)
    def _cache(self, space):
        [instance] = space.load("title: T\nmodel: batch_norm\ninputs: {x: {shape: [6, 3]}}")
        self.entry = Entry.of(instance, b"digest")
        with Cache(space.folder / "expected", 10**9) as self.store:
            _, self.agreement, self.bounds, _ = prepare(self.entry, (UNBIASED,), self.store)
            tensors = [{"probe": p, "dtype": dtype, "shape": list(shape)} for p, dtype, shape in self.agreement.layout]
            self.header = {"tensors": tensors}
            yield

    def result(self, rules=(UNBIASED,), values=None, **changes):
        prepared = prepare(self.entry, rules, self.store)
        payload = (self.bounds.exact if values is None else values).astype("<f4").tobytes()
        return prepared.result_if_agreeing(parse_reply({**self.header, **changes}, payload, prepared.request.probes))

    def test_serves_only_targets_with_the_same_conventions(self):
        unrelated = Rule("tied_maximum", "last")
        assert self.result((UNBIASED, unrelated)).verdict == "differs"
        assert self.result(()) is None
        assert self.result((UNBIASED, LATE)) == judge(
            Reference(self.entry.instance()),
            "",
            (UNBIASED, LATE),
            reply_of(self.agreement, self.bounds.exact),
        ).model_copy(update={"id": ""})

    @pytest.mark.parametrize("error", [1.5, -1.5, np.nan, np.inf])
    def test_sees_any_one_element_that_is_wrong(self, error):
        for position, tolerance in enumerate(self.bounds.tolerance):
            values = self.bounds.exact.copy()
            values[position] += error * tolerance
            assert self.result(values=values) is None

    def test_leaves_to_the_judge_a_reply_that_says_anything_more_or_less(self):
        first, *others = self.header["tensors"]
        for change in (
            {"problem": {"kind": "error", "message": "late"}},
            {"missing": [first["probe"]], "tensors": others, "values": self.bounds.exact[3:]},
            {"unobserved": {"state": "none"}},
            {"tensors": [*others, first]},
            {"tensors": [{**first, "dtype": "float16"}, *others]},
            {"tensors": [{**first, "shape": [1, 3]}, *others]},
        ):
            assert self.result(**change) is None, change


@pytest.mark.parametrize("defect", ["", "no_gamma", "float64", "no_gradient", "blind", "raises", "short_payload"])
def test_a_run_with_a_full_cache_gives_what_one_without_gives(space, monkeypatch, defect):
    space.case(options="{epsilon: $e}", extra="matrix: {e: [0.5, 0.25]}")
    monkeypatch.setenv("LAYERPROOF_EXPECTED", str(space.folder / "expected"))
    space.run(output=None)
    space.fakes(fake={"DEFECT": defect, "ONLY": "0.25"})
    cached = outcomes(space)
    monkeypatch.setenv("LAYERPROOF_EXPECTED_MB", "0")
    assert cached == outcomes(space)
    assert (cached[0] == {**cached[1], "id": cached[0]["id"]}) == (not defect)


def test_a_second_run_builds_no_instance_that_is_right(space, monkeypatch):
    space.case(options="{epsilon: $e}", extra="matrix: {e: [0.5, 0.25]}")
    monkeypatch.setenv("LAYERPROOF_EXPECTED", str(space.folder / "expected"))
    first = outcomes(space)
    monkeypatch.delattr(CaseMatrix, "_build")
    assert outcomes(space) == first
