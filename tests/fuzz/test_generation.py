from dataclasses import replace
from typing import Annotated, ClassVar, Literal

import pytest

from layerproof.catalogue.loading import load_case
from layerproof.catalogue.tensors import Normal
from layerproof.catalogue.vocabulary import WeightSpec
from layerproof.documents.records import Count, Finite, Invalid, about
from layerproof.fuzz import cases, generation
from layerproof.fuzz.cases import choices_of, dump_case
from layerproof.fuzz.generation import Support, generate_cases
from layerproof.reference.evaluation import evaluate_exactly
from layerproof.reference.layer import Layer, OneOrMore
from layerproof.reference.registry import all_faults, vocabulary
from layerproof.targets.protocol import encode_instance


@pytest.mark.parametrize("kind", sorted(vocabulary().layers))
def test_every_layer_is_generated_and_its_cases_survive_being_written(kind, tmp_path):
    generated = generate_cases(kind, 6, "0")
    assert len({repr(case.data) for case in generated}) >= 4
    for case in generated:
        assert case.instance.layers == (kind,)
        (tmp_path / "case.yaml").write_text(dump_case(case.data, title="1e-5"))
        [read] = load_case(tmp_path / "case.yaml", "case", vocabulary())
        assert encode_instance(read) == encode_instance(case.instance)


@pytest.mark.parametrize("kind", sorted(vocabulary().layers))
def test_every_fault_can_be_tried_on_generated_cases(kind):
    for case in generate_cases(kind, 4, "1"):
        shapes = {index: data.shape for index, data in evaluate_exactly(case.instance).values.items()}
        for fault in (fault for fault in all_faults() if fault.layer and fault.applies_to(case.instance)):
            faulty = evaluate_exactly(case.instance, (), fault).values
            assert {index: data.shape for index, data in faulty.items()} == shapes, (fault.name, case.data)


def test_options_shapes_dtypes_data_and_steps_all_vary():
    generated = generate_cases("batch_norm", 300, "0")
    seen = {choice for case in generated for choice in choices_of(case.instance)}
    assert {f"batch_norm.{name}" for name in vocabulary().layers["batch_norm"].model_fields} <= seen
    assert {"float64", "float16", "bfloat16", "mixed_precision", "rank 5 or more", "no state"} <= seen
    assert {"eval", "backward", "zero_grad", "update", "fit", "reload", "second_derivative", "sgd", "adamw"} <= seen
    assert {"sequential", "module", "residual", "reuse", "untrainable", "grad accumulate", "a filled buffer"} <= seen
    assert {"normal", "uniform", "integers", "constant"} <= {key for c in generated for key in c.data["inputs"]["x"]}


def test_a_sampler_is_often_asked_for_enough_samples_to_tell_its_distribution():
    layers = [case.instance.last_layer for case in generate_cases("normal", 80, "0")]
    assert any(layer.draws == (2000,) for layer in layers)


class Novel(Layer):
    kind: ClassVar = "novel"

    parts: Count
    shape_of_gate: Literal["flat", "round", "square"] = "flat"
    leak: Annotated[Finite, about("", gt=100, le=101)] = 100.5
    taps: OneOrMore[Count] = (1,)

    def weights(self, shape):
        if len(shape) != 4 or shape[1] % self.parts:
            raise Invalid("it does not fit")
        return {"gate": WeightSpec((self.parts,), Normal())}


def test_a_new_layer_is_generated_from_its_schema_alone(monkeypatch):
    extended = replace(vocabulary(), layers={"novel": Novel})
    for module in (cases, generation):
        monkeypatch.setattr(module, "vocabulary", lambda: extended)
    nodes = [case.instance.model.layers()[0] for case in generate_cases("novel", 120, "0")]
    assert len(nodes) > 100
    assert {node.options.shape_of_gate for node in nodes} == {"flat", "round", "square"}
    assert {node.options.leak for node in nodes} == {100.5, 101}
    assert {len(node.options.taps) for node in nodes} == {1, 2}
    assert {1, 2, 3} <= {node.options.parts for node in nodes}


def test_a_seed_repeats_its_cases_and_another_does_not():
    first, again, other = ([case.data for case in generate_cases("conv", 20, seed)] for seed in "112")
    assert first == again
    assert sum(data in first for data in other) < 5


def test_what_a_target_always_declines_is_seldom_generated():
    support = Support()
    for case in generate_cases("batch_norm", 60, "0"):
        support.note(
            case.instance, "no mask" if any(node.options.mask for node in case.instance.model.layers()) else None
        )
    assert "batch_norm.mask" in support.lacking
    masked = [
        c.instance.model.layers()[0].options.mask for c in generate_cases("batch_norm", 120, "1", (), support.lacking)
    ]
    assert 0 < sum(masked) < 15
