import re

import pytest

from layerproof.results.verdicts import RED
from layerproof.targets.manifests import default_targets
from tests.frameworks.checking import BASELINES, baseline_at

pytestmark = pytest.mark.xdist_group("catalogue")


def test_the_gate_holds_the_default_targets():
    """It need not hold every instance: `layerproof check` runs a new one, and reports it unless it is correct."""
    assert {target for target, entries in baseline_at(BASELINES[0]).items() if entries} == set(default_targets())


@pytest.mark.parametrize("path", BASELINES, ids=lambda path: path.stem)
def test_each_red_entry_has_a_note_and_each_instance_exists(path, catalogue):
    entries = [
        (target, id_, known) for target, recorded in baseline_at(path).items() for id_, known in recorded.items()
    ]
    assert entries
    assert [(target, id_) for target, id_, known in entries if known.outcome.verdict in RED and not known.note] == []
    assert [(target, id_) for target, id_, known in entries if known.outcome.verdict == "inconclusive"] == []
    without_routes = {re.sub(r"\[route=.*|,route=.*(?=\])", "", id_) for _, id_, _ in entries}
    assert without_routes - set(catalogue) == set()
