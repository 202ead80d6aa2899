"""A correct port passes, however differently it is written."""

import pytest

pytestmark = [pytest.mark.frameworks, pytest.mark.xdist_group("port")]


@pytest.mark.parametrize(
    ("source", "port"),
    [
        ("torch cnn", "torch cnn_padded"),
        ("torch cnn", "keras cnn"),
        ("torch mlp", "keras mlp"),
        ("torch mlp", "torch mlp_scripted"),
        ("torch encoder", "torch encoder_split"),
        ("torch encoder", "keras encoder"),
        ("torch recurrent", "keras recurrent"),
        ("torch decoder", "keras decoder"),
        ("torch unet", "keras unet"),
        ("torch separable", "keras separable"),
        ("torch text", "keras text"),
        ("torch text", "mxnet text"),
        ("torch stock", "torch stock"),
        ("keras cnn", "mxnet cnn"),
        ("keras recurrent", "torch recurrent"),
        ("keras text", "mxnet text"),
        ("mxnet cnn", "mxnet@1.6.0 cnn"),
        ("mxnet text", "keras text"),
        ("torch encoder", "tensorflow encoder"),
        ("tensorflow text_masked", "keras text_masked"),
        ("torch mlp", "keras:jax mlp"),
    ],
)
def test_it_is_equivalent_in_inference_and_in_training(zoo, source, port):
    found = zoo.compare(source, port, train=True)
    assert found.headline.startswith("Equivalent in inference and in training"), str(found)
    assert found.not_compared == ()
    assert found.output_error <= found.output_allowed < 1e-3


def test_layers_are_paired_by_their_weights_and_padding_joins_its_layer(zoo):
    found = zoo.compare("torch cnn", "keras cnn")
    weighted = [pair for pair in found.pairs if pair.kind in ("conv", "batch_norm", "dense")]
    assert [(pair.source, pair.paired_by) for pair in weighted] == [
        (name, "weights") for name in ("conv", "bn", "left", "right", "fc")
    ]
    assert weighted[0].port.startswith("zero_padding2d") and " + conv2d" in weighted[0].port
    assert {(each.side, each.type) for each in found.unpaired} == {
        ("source", "ReLU"),
        ("port", "Add"),
        ("port", "Flatten"),
    }


def test_a_reused_layer_is_compared_at_each_call(zoo):
    found = zoo.compare("torch mlp", "keras mlp")
    assert [pair.source for pair in found.pairs] == ["0", "1", "2", "3", "4", "3", "6"]


def test_conventions_are_shown_and_are_no_cause(zoo):
    found = zoo.compare("torch text", "mxnet text", train=True)
    assert found.equivalent
    assert [text.partition(":")[0] for text in found.conventions] == ["running_variance", "statistics_update"]


def test_a_folded_batch_norm_is_equivalent_in_inference_only(zoo):
    found = zoo.compare("torch cnn", "torch cnn_folded")
    assert found.equivalent
    assert (found.pairs[0].source, found.pairs[0].port) == ("conv + bn", "conv")
    assert zoo.compare("torch cnn", "torch cnn_folded", train=True).verdict == "different"
