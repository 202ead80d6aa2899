"""Flax NNX and MLX models as either side, against PyTorch."""

import pytest

from layerproof import LayerproofError, api

pytestmark = [pytest.mark.frameworks, pytest.mark.xdist_group("port")]
BOTH = pytest.mark.parametrize("target", ["flax", "mlx"])


def causes(found):
    return {cause.name: [each.source for each in cause.findings] for cause in found.causes}


@pytest.mark.parametrize(
    ("source", "port"),
    [
        ("torch cnn", "flax cnn"),
        ("torch cnn", "flax cnn_compiled"),
        ("torch block", "flax block_inside"),
        ("flax cnn", "torch cnn"),
        ("flax block", "torch block"),
        ("torch cnn", "mlx cnn_compiled"),
        ("torch block", "mlx block_inside"),
        ("torch assorted_biased", "mlx assorted_biased"),
        ("torch cnn_bfloat16", "mlx cnn_bfloat16"),
        ("mlx cnn", "torch cnn"),
        ("mlx block_bfloat16", "torch block_bfloat16"),
    ],
)
def test_a_correct_port_is_equivalent_layer_by_layer_also_in_training(zoo, source, port):
    found = zoo.compare(source, port, train=True, vary=False)
    assert found.headline.startswith("Equivalent in inference and in training"), str(found)
    assert found.not_compared == ()
    assert len(found.pairs) >= 6
    assert all(pair.own_error <= pair.allowed and pair.kind != "custom" for pair in found.pairs)


@pytest.mark.parametrize("model", ["assorted", "cnn_bfloat16", "block_bfloat16"])
def test_other_layers_and_half_precision_in_flax(zoo, model):
    found = zoo.compare(f"torch {model}", f"flax {model}", vary=False)
    assert found.equivalent, str(found)
    assert len(found.pairs) >= 6


@BOTH
@pytest.mark.parametrize("dtype", ["", "_bfloat16"])
def test_the_usual_faults_of_a_cnn_are_named_and_fixed(zoo, target, dtype):
    found = zoo.compare(f"torch cnn{dtype}", f"{target} cnn_naive{dtype}")
    assert causes(found) == {
        **({"padding": ["conv"]} if target == "flax" else {}),
        "epsilon": ["bn"],
        "momentum": ["bn"],
        "weights_transposed": ["left"],
        "bias": ["right"],
        "dropout": ["drop"],
    }
    fixes = {cause.name: cause.findings[0].fix for cause in found.causes}
    assert all(fixes.values())
    assert (
        fixes["momentum"]
        == {"flax": "nnx.BatchNorm(..., momentum=0.9)", "mlx": "nn.BatchNorm(..., momentum=0.1)"}[target]
    )


@pytest.mark.parametrize(
    ("source", "port", "gelu"),
    [
        ("torch block", "flax block_naive_inside", {"form": ["down"]}),  # a function, in the glue before that layer
        ("torch block", "mlx block_naive", {"form": ["act"]}),
        ("torch block_bfloat16", "flax block_naive_bfloat16", {}),  # rounding is larger than the gap between the forms
        ("torch block_bfloat16", "mlx block_naive_bfloat16", {}),
    ],
)
def test_the_usual_faults_of_a_transformer_are_named(zoo, source, port, gelu):
    assert causes(zoo.compare(source, port)) == {"epsilon": ["norm1"], "weights_transposed": ["up"], **gelu}


def test_a_form_of_gelu_that_rounding_hides_is_noted(zoo):
    [note] = zoo.compare("torch block_bfloat16", "mlx block_naive_bfloat16").notes
    assert "`form` is erf in the source, and tanh in the port" in note


@BOTH
def test_a_faulty_source_differs_from_a_correct_port(zoo, target):
    assert list(causes(zoo.compare(f"{target} block_unmasked", "torch block"))) == ["attention_mask"]


@BOTH
def test_a_stopped_gradient_is_found(zoo, target):
    assert causes(zoo.compare("torch cnn", f"{target} cnn_detached", train=True, vary=False)) == {
        "gradient_flow": ["left"]
    }


def test_no_sequence_is_tried_that_is_longer_than_a_table_whose_bounds_the_source_does_not_check(zoo):
    found = zoo.compare("mlx text_positions", "torch text_positions")
    assert found.equivalent, str(found)
    assert "a sequence of 11 steps: agrees" in str(found)


def test_flax_reverses_the_kernel_of_a_transposed_convolution_unless_told(zoo):
    [finding] = zoo.compare("torch assorted", "flax assorted_unflipped").findings
    assert finding.cause == "weights_flipped"
    assert "np.flip(np.asarray(layer.kernel[...]), (0, 1))" in finding.fix


def test_mlx_groups_other_channels_unless_told(zoo):
    [finding] = zoo.compare("torch assorted", "mlx assorted_interleaved").findings
    assert finding.fix == "nn.GroupNorm(..., pytorch_compatible=True)"


@pytest.mark.parametrize(
    ("source", "port", "words"),
    [
        ("torch cnn", "flax cnn_mapped", "the layer `fc` runs under a transformation such as `vmap`.*Python loop"),
        ("torch cnn", "mlx cnn_mapped", "the layer `fc` runs under `mx.vmap`.*Python loop"),
        ("torch small", "flax small_scanned", "the layer `stack` holds the stacked weights.*nnx.split"),
        ("torch small", "flax small_linen", "a Flax Linen module.*nnx.bridge.ToNNX"),
        ("torch cnn", "mlx cnn_function", "not an mlx.nn.Module.*in a module's `__call__`"),
    ],
)
def test_a_model_whose_layers_cannot_be_watched_is_refused_with_the_remedy(zoo, source, port, words):
    with pytest.raises(LayerproofError, match=words):
        zoo.compare(source, port)


@pytest.mark.parametrize(
    ("source", "port", "words"),
    [("torch small", "mlx block", "needs `mask`. Give an input"), ("torch block", "flax cnn", "takes only .x., and")],
)
def test_a_model_that_takes_other_inputs_says_which(zoo, source, port, words):
    with pytest.raises(LayerproofError, match=words):
        zoo.compare(source, port)


def test_a_bridged_linen_module_is_one_layer_in_inference(zoo):
    assert zoo.compare("torch small", "flax small", vary=False).equivalent
    assert zoo.compare("torch small", "flax small_relu", vary=False).verdict == "different"
    with pytest.raises(LayerproofError, match="compared only in inference"):
        zoo.compare("torch small", "flax small", train=True, vary=False)


@pytest.mark.parametrize(
    ("target", "code"),
    [
        ("flax", "from flax import nnx\nlayer = nnx.BatchNorm(3, use_fast_variance=False, rngs=nnx.Rngs(0))"),
        ("mlx", "from mlx import nn\nlayer = nn.BatchNorm(3, momentum=0.01)"),
    ],
    ids=["flax", "mlx"],
)
def test_a_layer_can_be_checked_against_the_reference(space, target, code):
    space.write("mine.py", code)
    options = {"decay": 0.99, "modes": "train", "sizes": False}
    assert api.assert_conforms("mine.py:layer", "batch_norm", (6, 3), target=target, **options)


@pytest.mark.parametrize(
    ("target", "code"),
    [
        ("flax", "from flax import nnx\nlayer = nnx.MultiHeadAttention(2, 4, rngs=nnx.Rngs(0))"),
        ("mlx", "from mlx import nn\nlayer = nn.MultiHeadAttention(4, 2)"),
    ],
    ids=["flax", "mlx"],
)
def test_stock_attention_is_called_and_differentiated(space, target, code):
    space.write("mine.py", code)
    options = {"mask": "keys", "causal": True, "sizes": False, "only": "values"}
    assert api.assert_conforms("mine.py:layer", "multi_head_attention", (2, 3, 4), target=target, **options)
