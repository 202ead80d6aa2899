import numpy as np
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from layerproof import LayerproofError, api
from layerproof.reference.evaluation import evaluate_exactly

GOOD = """\
title: A case
model:
  batch_norm:
    axis: 1
inputs:
  x: {shape: [4, 3]}
steps:
  - forward: x
  - backward
"""


def test_ids_follow_the_files_order_and_a_new_value_renames_nothing(space):
    text = """
        title: T
        matrix:
          scale: [true, false]
          epsilon: [%s]
          size: {small: {shape: [2, 3]}}
        exclude: [{scale: false, epsilon: 1e-5}]
        model: {batch_norm: {scale: $scale, epsilon: $epsilon}}
        inputs: {x: {shape: $size.shape}}
    """
    before, after = ([i.id for i in space.load(text % values)] for values in ("0.00001", "0.5, 1e-5"))
    assert before == ["case[scale=true,epsilon=1e-5,size=small]"]
    assert set(after) == {*before, *(f"case[scale={flag},epsilon=0.5,size=small]" for flag in ("true", "false"))}


def test_a_matrix_value_may_name_an_earlier_axis(space):
    instances = space.load("""
        title: T
        matrix: {n: [2, 5], layout: {rows: [4, $n]}}
        model: batch_norm
        inputs: {x: {shape: $layout}}
    """)
    assert [instance.inputs[0].shape for instance in instances] == [(4, 2), (4, 5)]


def test_the_default_steps_cover_both_modes(space):
    [instance] = space.load(GOOD.partition("steps:")[0])
    assert list(map(str, instance.steps)) == ["train", "forward: x", "backward", "eval", "forward: x", "backward"]


def test_data_depends_on_name_and_description_but_not_on_the_path(space):
    space.write("one/a.yaml", GOOD)
    space.write("two/b.yaml", GOOD.replace("A case", "Another"))
    space.write("two/c.yaml", GOOD.replace("x:", "z:").replace(": x", ": z"))
    a, b, c = (instance.inputs[0].array() for instance in api.list_instances(["one", "two"]))
    assert np.array_equal(a, b)
    assert not np.isin(a, c).any()


@pytest.mark.parametrize(
    ("dtype", "rounded"),
    [("float32", 0.10000000149011612), ("float16", 0.0999755859375), ("bfloat16", 0.10009765625), ("float64", 0.1)],
)
def test_data_is_rounded_to_the_dtype(space, dtype, rounded):
    [instance] = space.load(GOOD.replace("[4, 3]", "[4, 3], constant: 0.1") + f"dtype: {dtype}")
    assert (instance.inputs[0].array() == rounded).all()


@pytest.mark.parametrize(
    ("source", "law", "parameters"),
    [("normal: {mean: 5, std: 10}", "norm", (5, 10)), ("uniform: {low: -1, high: 3}", "uniform", (-1, 4))],
)
def test_random_data_has_the_stated_distribution(space, source, law, parameters):
    from scipy import stats

    [instance] = space.load(GOOD.replace("[4, 3]", f"[50000, 2], {source}"))
    values = instance.inputs[0].array()
    assert stats.kstest(values.ravel(), law, parameters).pvalue > 0.001
    assert abs(np.corrcoef(values.T)[0, 1]) < 0.02


def test_default_weights_are_distinct_and_variances_positive(space):
    [instance] = space.load(GOOD)
    weights = {tensor.name: tensor.array() for tensor in instance.weights}
    assert len(np.unique(list(weights.values()))) == 12
    assert (weights["batch_norm.running_var"] > 0).all()


def test_npy_files_load_but_pickles_do_not(space):
    np.save(space.folder / "x.npy", np.arange(6).reshape(3, 2).T)
    text = GOOD.replace("shape: [4, 3]", "file: x.npy")
    assert space.load(text)[0].inputs[0].array().tolist() == [[0, 2, 4], [1, 3, 5]]
    np.save(space.folder / "x.npy", np.array([{}], dtype=object))
    with pytest.raises(LayerproofError, match=r"case.yaml:6: cannot read `x.npy`"):
        space.load(text)


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("axis: 1", "momentum: 0.1", 4, "Write `decay`"),
        ("axis: 1", "epsilom: 0.1", 4, "Did you mean `epsilon`"),
        ("axis: 1", "axis: 2", 4, "from -2 to 1"),
        ("axis: 1", "axis: true", 4, "expected a number"),
        ("axis: 1", "decay: 1.5", 4, "less than or equal to 1"),
        ("axis: 1", "{epsilon: 0,5}", 4, "with a point"),
        ("axis: 1", "axis: $axis", 4, "Add it under `matrix`"),
        ("axis: 1", "{track: false, frozen: true}", 4, "keeps none"),
        ("axis: 1", "weights: {gama: {constant: 1}}", 4, "Did you mean `gamma`"),
        ("axis: 1", "weights: {gamma: {values: [1]}}", 4, "holds 3"),
        ("axis: 1", "weights: {running_var: {constant: -1}}", 4, "below 0"),
        ("batch_norm:", "batchnorm:", 3, "Did you mean `batch_norm`"),
        ("title", "titel", 1, "Did you mean `title`"),
        ("title: A case", "why: none", 1, "`title` is missing"),
        ("title: A case", "title: T\nrtol: 0.1", 2, "derived"),
        ("title: A case", "title: T\nformat: 2\nnovelty: 1", 2, "Upgrade layerproof"),
        ("title: A case", "title: T\nmatrix: {n: [1, 2]}", 2, "nothing uses the axis"),
        ("title: A case", "title: T\nmatrix: {n: [1, 1.0]}", 2, "twice"),
        ("title: A case", "title: T\ndtype: float", 2, "'float32'"),
        ("[4, 3]", "[4, 3], constant: 1, values: [1]", 6, "Keep one"),
        ("[4, 3]", "[100000, 100000]", 6, "smaller"),
        ("[4, 3]", "[4, 0]", 6, "only the first axis, the batch, can have the size 0"),
        ("forward: x", "forward: xx", 8, "Did you mean `x`"),
        ("- backward", "- backwards", 9, "Did you mean `backward`"),
        ("- backward", "- update: {sgd: {lr: 1}}", 9, "Put a `backward` before it"),
        ("- backward", "- reload\n  - backward", 10, "no forward to follow"),
        ("- backward", "- expect: {mean: 9, within: 0.1}", 9, "does not hold for the reference"),
        ("- backward", "- fit: {x: x, y: x, optimizer: {sgd: {lr: 1}}, epochs: 99999}", 9, "Shorten"),
    ],
)
def test_a_mistake_is_reported_with_its_line_and_a_remedy(space, old, new, line, words):
    space.write("case.yaml", GOOD.replace(old, new))
    with pytest.raises(LayerproofError) as caught:
        api.validate("case.yaml")
    assert caught.value.place == f"case.yaml:{line}"
    assert words in str(caught.value)
    assert caught.value.remedy or "expected" in words


RICH = yaml.safe_load("""
title: T
matrix: {m: [train, eval]}
exclude: [{m: eval}]
model:
  sequential: [batch_norm: {name: b, axis: 1, weights: {gamma: {grad: none}}}, relu, reuse: b, dense: {units: 3}]
inputs: {x: {shape: [4, 3], normal: {mean: 1}, initial_grad: 1}}
observe: [output]
steps: [$m, {forward: x}, backward, {update: {sgd: {lr: 1}}}, {expect: {mean: 0, within: 99, over: [0]}},
  {fit: {x: x, y: x, optimizer: {sgd: {lr: 1}}, batch_size: 3}}]
""")
WORDS = st.sampled_from(["x", "$m", "$m.a", "b", "relu", "default", "", "shape", "values", "name", "reuse", "file"])
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers(-3, 5) | st.floats() | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=2),
    max_leaves=4,
)


def mutated(node, draw):
    if not isinstance(node, dict | list) or not node or draw(st.integers(0, 4)) == 0:
        return draw(JUNK)
    key = draw(st.sampled_from(list(node) if isinstance(node, dict) else range(len(node))))
    copy = node.copy()
    copy[key] = mutated(node[key], draw)
    return copy


@settings(max_examples=600)
@given(st.data())
def test_any_damaged_case_is_refused_clearly_or_runs(space, data):
    try:
        instances = space.load(yaml.safe_dump(mutated(RICH, data.draw)))
    except LayerproofError as error:
        assert error.place.startswith("case.yaml:")
    else:
        assert all(evaluate_exactly(instance).values for instance in instances)
