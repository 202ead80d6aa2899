import pytest

from layerproof import LayerproofError


@pytest.mark.parametrize(
    ("model", "shape", "extra", "words"),
    [
        ("conv: {filters: 2, kernel: [3, 3, 3]}", [1, 2, 5, 5], "", "3 entries for 2 spatial axes"),
        ("conv: {filters: 2, kernel: 7}", [1, 2, 5], "", "no window fits"),
        ("conv: {filters: 3, kernel: 1, groups: 2}", [1, 2, 5], "", "equal groups"),
        ("conv: {filters: 2, kernel: 1, padding: full}", [1, 2, 5], "", "`same_lower`"),
        ("conv: {filters: 2, kernel: 1, padding: -1}", [1, 2, 5], "", "`padding` cannot be -1"),
        ("conv: {filters: 2, kernel: 1, axis: 2}", [1, 2, 5], "", "-1 for channels last"),
        ("conv: {filters: 2, kernel: []}", [1, 2, 5], "", "the list is empty"),
        ("conv: {filters: 2, kernel: 1}", [4, 2], "", "rank 3 to 5"),
        ("conv: {filters: 1, kernel: 99, padding: same}", [1, 1, 99, 99], "", "the windows hold more than"),
        ("conv_transpose: {filters: 2, kernel: 2, output_padding: 1}", [1, 2, 5], "", "below the stride"),
        ("max_pool: {window: 2, padding: 2}", [1, 2, 5], "", "nothing but padding"),
        ("resize: {size: 3, method: nearest}", [1, 1, 2], "", "rounding would decide"),
        ("resize: {size: 999999999, method: nearest}", [1, 1, 2], "", "more than"),
        ("layer_norm: {axes: [1, -1]}", [4, 2], "", "twice"),
        ("layer_norm: {axis: 1}", [4, 2], "", "Write `axes`"),
        ("embedding: {rows: 3, units: 2}", [4], "", "integers: {high: 2}"),
        ("sequential: [relu, embedding: {rows: 3, units: 2}]", [4], "", "first layer"),
        ("residual: [dense: {units: 3}]", [4, 2], "", "keep the shape"),
        ("sequential: [relu, dropout]", [4, 2], "", "Put `eval` before"),
        ("attention: {operands: {mask: {constant: 1}}}", [1, 2, 2], "", "take no `mask`"),
        ("attention: {mask: keys, operands: {mask: {constant: 0}}}", [1, 2, 2], "", "leave something"),
        ("attention: {operands: {keys: {constant: 0}}}", [1, 2, 2], "", "Did you mean `key`"),
        ("cross_entropy: {operands: {target: {constant: 2}}}", [4, 2], "", "from 0 to 1"),
        ("lstm: {units: 2, lengths: true, operands: {lengths: {constant: 0}}}", [1, 2, 2], "", "from 1 to 2"),
        ("lstm: {units: 2}", [1, 500000, 1], "", "more than"),
        ("attention: {key_length: 2000, mask: full}", [1000, 1000, 1], "", "more than"),
        ("dense: {units: 2, trainable: false, weights: {bias: {grad: accumulate}}}", [4, 2], "", "not trained"),
        ("relu", [4, 2], "steps: [second_derivative: x, eval]", "no step can follow"),
        ("relu", [4, 2], "dtype: float64\ncompute: float16", "Remove `dtype`"),
        ("gelu: {form: $measured}", [4, 2], "measure: {option: gelu.from, candidates: [erf]}", "`gelu.form`"),
        ("gelu", [4, 2], "measure: {option: gelu.form, candidates: [erf]}", "Write `$measured`"),
    ],
)
def test_an_unfit_layer_is_refused_with_its_line_and_a_remedy(space, model, shape, extra, words):
    with pytest.raises(LayerproofError, match=r"case\.yaml:\d+") as refusal:
        space.load(f"title: T\nmodel:\n  {model}\ninputs:\n  x: {{shape: {shape}}}\n{extra}")
    assert words in str(refusal.value)
    assert refusal.value.remedy
