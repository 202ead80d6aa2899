"""Nothing that was not compared passes, unless the map file excuses it."""

import pytest

from layerproof.errors import LayerproofError

pytestmark = [pytest.mark.frameworks, pytest.mark.xdist_group("port")]


@pytest.mark.parametrize(("source", "port", "name"), [("cnn", "cnn_spare", "spare"), ("mlp", "mlp_extra", "7")])
def test_weights_without_a_counterpart_need_an_excuse_although_the_outputs_agree(zoo, source, port, name):
    found = zoo.compare(f"torch {source}", f"torch {port}")
    assert (found.verdict, found.causes) == ("incomplete", ())
    assert "quivalent" not in found.headline
    assert [each.name for each in found.unpaired] == [name]
    excused = zoo.compare(f"torch {source}", f"torch {port}", stated=f"excuse: [{{port: {name}, reason: on purpose}}]")
    assert excused.equivalent
    assert [gap.excuse for gap in excused.not_compared] == ["on purpose"]


def test_a_source_that_is_random_proves_nothing(zoo):
    found = zoo.compare("torch mlp_noisy", "torch mlp")
    assert found.verdict == "incomplete"
    assert "the source is random" in str(found)


def test_an_excuse_never_hides_other_values(zoo):
    assert zoo.compare("torch cnn", "torch cnn_flipped", stated="excuse: [{port: left}]").verdict == "different"
    found = zoo.compare("torch cnn", "mxnet cnn_naive", stated="excuse: [{option: epsilon}, {option: decay}]")
    assert [cause.name for cause in found.causes] == ["epsilon"]


def test_an_option_that_inference_does_not_use_can_be_excused(zoo):
    found = zoo.compare("torch cnn", "torch cnn_momentum", stated="excuse: [{option: decay}]")
    assert found.headline.endswith("with 1 part excused.")


def test_stated_pairs_win_and_may_join_several_layers(zoo):
    stated = """
    pairs:
      - {source: [conv, bn], port: conv}
      - {source: ["relu#1", pool], port: ["relu#1", pool]}
    """
    found = zoo.compare("torch cnn", "torch cnn_folded", stated=stated)
    assert found.equivalent
    assert [(pair.source, pair.port, pair.paired_by, pair.within_noise) for pair in found.pairs[:2]] == [
        ("conv + bn", "conv", "map", True),
        ("relu + pool", "relu + pool", "map", True),
    ]


@pytest.mark.parametrize(
    ("stated", "words"),
    [
        (
            "pairs:\n  - {source: lefft, port: left}",
            "map.yaml:2: the source has no layer `lefft`\n  Did you mean `left`",
        ),
        ("excuse:\n  - port: spar", "map.yaml:2: the port has no layer `spar`"),
        ("pairs: [{source: relu#4, port: relu}]", "has no call `4`"),
        ("pairs: [{source: fc, port: spare}]", "does not run on this input"),
    ],
)
def test_a_wrong_name_in_the_map_is_an_error_at_its_line(zoo, stated, words):
    with pytest.raises(LayerproofError) as raised:
        zoo.compare("torch cnn", "torch cnn_spare", stated=stated)
    assert words in str(raised.value)


@pytest.mark.parametrize(
    ("port", "words"),
    [
        ("torch raises_in_forward", "your model raised an exception"),
        ("torch returns_weights", "it returned OrderedDict, which is not a torch.nn.Module"),
        ("torch loaded", "`loaded` needs the argument `model`"),
        ("torch absent", "there is no function `absent`"),
    ],
)
def test_a_function_that_gives_no_working_model_is_named(zoo, port, words):
    with pytest.raises(LayerproofError) as raised:
        zoo.compare("torch mlp", port)
    assert words in str(raised.value)
    assert "layerproof_kit" not in str(raised.value)
