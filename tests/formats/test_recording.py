"""Recordings and map files as a release wrote and read them. The samples are never edited."""

from pathlib import Path

import pytest

from layerproof import api

pytestmark = pytest.mark.frameworks


def compare(number, function):
    samples = Path(__file__).parent / f"recording-{number}"
    port, stated = f"torch={samples}/model.py:{function}", samples / "map.yaml"
    return api.compare(samples / "source.recording", port, train=True, map_file=stated, output=None)


def test_a_recording_of_format_1_still_stands_for_its_model():
    assert compare(1, "build").headline.startswith("Equivalent in inference and in training: 3 layers")
    assert [(cause.name, cause.layers) for cause in compare(1, "other").causes] == [("epsilon", ("1",))]


def test_one_of_format_2_also_stands_for_it_on_varied_inputs():
    assert compare(2, "build").headline.startswith("Equivalent in inference and in training: 2 layers")
    [finding] = compare(2, "other").findings
    assert (finding.cause, finding.evidence) == ("other_input", "only on a sequence of 136 steps")
