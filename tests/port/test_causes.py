"""A wrong port has each cause named, at its layer and at no other."""

import pytest

pytestmark = [pytest.mark.frameworks, pytest.mark.xdist_group("port")]


def located(comparison):
    """Each cause with the source's layers; with the port's where the source has none."""
    found = {}
    for cause in comparison.causes:
        for finding in cause.findings:
            found.setdefault(cause.name, set()).add(finding.source or finding.port)
    return {name: " ".join(sorted(layers)) for name, layers in found.items()}


def fixes(comparison):
    return "\n".join(finding.fix or "" for cause in comparison.causes for finding in cause.findings)


@pytest.mark.parametrize(
    ("port", "causes", "fix"),
    [
        ("torch cnn_momentum", {"momentum": "bn"}, "nn.BatchNorm2d(..., momentum=0.1)"),
        ("torch cnn_capped", {"kind": "relu"}, "nn.ReLU()"),
        ("torch cnn_no_bias", {"bias": "left"}, "source['left.bias']"),
        ("torch cnn_rate", {"dropout": "drop"}, "nn.Dropout(..., p=0.25)"),
        ("torch cnn_swapped", {"weights_misplaced": "left right"}, "source['right.weight']"),
        ("torch cnn_unloaded", {"weights_differ": "bn"}, "source['bn.running_var']"),
        ("torch cnn_flipped", {"weights_flipped": "left"}, "np.flip("),
        ("torch mlp_tanh", {"form": "1"}, "nn.GELU(approximate='none')"),
        ("torch encoder_heads", {"heads": "attend"}, "num_heads=2"),
        ("torch recurrent_time_major", {"batch_axis": "both"}, "batch_first=True"),
        ("torch unet_size", {"padding": "first"}, "padding=(1, 1)"),
        ("torch unet_corners", {"coordinates": "up"}, "align_corners=False"),
        ("torch unet_unloaded", {"weights_differ": "excite.expand excite.squeeze first last second"}, "source["),
        ("mxnet cnn_naive", {"epsilon": "bn", "momentum": "bn"}, "nn.BatchNorm(..., momentum=0.9)"),
        (
            "keras cnn_naive",
            {"padding": "conv pool", "epsilon": "bn", "momentum": "bn"}
            | {"weights_transposed": "left right", "flatten_order": "fc"},
            "x = keras.layers.ZeroPadding2D(((1, 1), (1, 1)))(x)\nx = keras.layers.Conv2D(..., padding='valid')(x)",
        ),
        ("keras encoder_naive", {"epsilon": "norm1 norm2 norm3", "weights_transposed": "attend"}, "epsilon=1e-05"),
        ("keras recurrent_naive", {"bias_not_summed": "both deep", "gate_order": "gru"}, "np.r_[4:8, 0:4, 8:12]"),
        ("keras decoder_naive", {"padding": "depth up", "slope": "leak", "count_padding": "average"}, "Cropping2D"),
    ],
)
def test_a_layer_that_differs_gets_a_fix_in_the_ports_syntax(zoo, port, causes, fix):
    found = zoo.compare(f"torch {port.split()[1].partition('_')[0]}", port)
    assert located(found) == causes, str(found)
    assert fix in fixes(found)


@pytest.mark.parametrize(
    ("port", "causes", "words"),
    [
        ("cnn_no_relu", {"missing_activation": "right"}, "The source applies relu here"),
        ("cnn_no_add", {"missing_add": "relu"}, "the output of `right` + the output of `pool`"),
        ("encoder_no_add", {"missing_add": "norm2"}, "also reaches `norm3` and `output`"),
        ("encoder_positions", {"weights_differ": "norm1"}, "`model.positions`"),
        ("encoder_crossed", {"output_order": "output"}, "in the order 2, 1"),
        ("mlp_softmax", {"extra_activation": "output"}, "The port applies softmax here"),
        ("mlp_scaled", {"glue_scale": "output"}, "all values times 8.00"),
        ("mlp_floor", {"epsilon": "2"}, "the epsilon 1e-06, and the port's the epsilon 1e-07"),
        ("mlp_gain_norm", {"custom_layer": "2"}, "Gain"),
        ("mlp_gain_norm", {"custom_layer": "2"}, "a scale for each row"),
        ("mlp_noisy", {"random": "4"}, "different outputs"),
        ("mlp_half", {"dtype": "model"}, "bfloat16"),
        ("decoder_turned", {"layout": "output"}, "(0, 1, 3, 2)"),
        ("unet_bgr", {"layout": "first"}, "reversed along axis 1"),
        ("unet_order", {"layout": "last"}, "concatenation"),
        ("unet_average", {"kind": "pool"}, "max_pool"),
        ("unet_gate", {"glue": "up"}, "in the code of `excite` (Excite)"),
    ],
)
def test_what_cannot_be_tried_on_a_copy_is_located_and_gets_no_fix(zoo, port, causes, words):
    found = zoo.compare(f"torch {port.partition('_')[0]}", f"torch {port}")
    assert located(found) == causes, str(found)
    assert words in found.causes[0].findings[0].detail
    assert not fixes(found).strip()


@pytest.mark.parametrize(
    ("port", "causes"),
    [
        ("encoder_epsilon", {"epsilon": "norm2"}),
        ("encoder_row", {"weights_differ": "embed"}),
        ("text_table_row", {"weights_differ": "model"}),
    ],
)
def test_what_the_input_hides_is_found_all_the_same(zoo, port, causes):
    found = zoo.compare(f"torch {port.rpartition('_')[0]}", f"torch {port}")
    assert all(pair.within_noise for pair in found.pairs)
    assert located(found) == causes
    assert "this input hides it" in found.causes[0].findings[0].evidence


@pytest.mark.parametrize(
    ("port", "causes"),
    [
        ("torch cnn_detached", {"gradient_flow": "left"}),
        ("torch cnn_untrained", {"trainable": "left"}),
        ("torch mlp_detached", {"gradient": "2"}),
        ("torch stock_untied", {"gradient_flow": "out"}),
        ("keras cnn_frozen", {"frozen": "bn"}),
    ],
)
def test_a_fault_of_training_shows_only_with_train(zoo, port, causes):
    source = f"torch {port.split()[1].partition('_')[0]}"
    assert zoo.compare(source, port).headline.startswith("Equivalent in inference:")
    assert located(zoo.compare(source, port, train=True)) == causes


def test_own_error_is_kept_apart_from_inherited_error(zoo):
    found = zoo.compare("torch cnn", "torch cnn_unloaded")
    assert [pair.source for pair in found.pairs if pair.own_error > pair.allowed] == ["bn"]
    assert all(pair.accumulated_error > pair.accumulated_allowed for pair in found.pairs[1:])
    assert found.headline == "Not equivalent: 1 cause in 1 of 8 layers."
