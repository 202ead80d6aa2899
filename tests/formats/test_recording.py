"""A recording and a map file as a release wrote and read them. The samples are never edited."""

from pathlib import Path

import pytest

from layerproof import api

SAMPLES = Path(__file__).parent / "recording-1"


@pytest.mark.frameworks
def test_a_recording_still_stands_for_its_model():
    def compare(function):
        port, stated = f"torch={SAMPLES}/model.py:{function}", SAMPLES / "map.yaml"
        return api.compare(SAMPLES / "source.recording", port, train=True, map_file=stated, output=None)

    assert compare("build").headline.startswith("Equivalent in inference and in training: 3 layers")
    assert [(cause.name, cause.layers) for cause in compare("other").causes] == [("epsilon", ("1",))]
