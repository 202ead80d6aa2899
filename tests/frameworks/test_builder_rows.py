"""The kit's builders that fit in a table row, and the code that they emit."""

import importlib

import pytest

from layerproof import locations
from layerproof.targets.protocol import encode_instance


@pytest.fixture
def kit(monkeypatch):
    monkeypatch.syspath_prepend(locations.ADAPTERS / "kit")
    return importlib.import_module("layerproof_kit")


@pytest.fixture
def emitted(kit, space):
    def emitted(model, **builders):
        [instance] = space.load(f"title: A row\nmodel: {model}\ninputs: {{x: {{shape: [2, 3, 4, 5]}}}}")
        translator = kit.Translator(kit.Instance(*encode_instance(instance)))
        translator.builders = builders
        translator.construct()
        return [line.code.rpartition(" = ")[2] for line in translator.program.lines]

    return emitted


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ("", "Norm(3)"),
        (", scale: false", "Norm(gain=False, 3)"),
        (", center: false, scale: false", "Norm(bias=False, gain=False, 3)"),
    ],
)
def test_an_optional_argument_is_left_out_at_its_default(kit, emitted, options, code):
    row = kit.template("Norm({center:bias?}, {scale:gain?}, {channels})", gamma="gain", beta="bias")
    assert emitted(f"{{instance_norm: {{axis: 1{options}}}}}", instance_norm=row) == [code]


@pytest.mark.parametrize(("axis", "code"), [(1, "mean((2, 3))"), (-1, "mean((1, 2))")])
def test_the_spatial_axes_follow_the_layout(kit, emitted, axis, code):
    row = kit.template("mean({spatial_axes})")
    assert emitted(f"{{global_avg_pool: {{axis: {axis}}}}}", global_avg_pool=row) == [code]


def test_the_setup_stands_once_before_the_layers(kit, emitted):
    model = "{sequential: [softmax: {axis: 1}, softmax: {axis: 2}]}"
    lines = emitted(model, softmax=kit.template("Soft({axis})", setup="seed(0)"), sequential=kit.template("Chain()"))
    assert lines == ["seed(0)", "Soft(1)", "Soft(2)", "Chain()"]


def test_a_row_refuses_an_option_only_off_its_default(kit, emitted):
    row = kit.refusing(kit.template("Gelu()"), form="there is no tanh form")
    assert emitted("{gelu: {form: erf}}", gelu=row) == ["Gelu()"]
    with pytest.raises(kit.Unsupported, match="there is no tanh form"):
        emitted("{gelu: {form: tanh}}", gelu=row)
