import pytest

from layerproof.results.verdicts import RED
from layerproof.targets.manifests import default_targets
from tests.frameworks.checking import BASELINES, baseline_at

pytestmark = pytest.mark.xdist_group("catalogue")


def test_the_gate_covers_the_whole_catalogue_on_the_default_targets(catalogue):
    covered = {target: set(entries) for target, entries in baseline_at(BASELINES[0]).items()}
    assert covered == {target: set(catalogue) for target in default_targets()}


@pytest.mark.parametrize("path", BASELINES, ids=lambda path: path.stem)
def test_each_red_entry_has_a_note_and_each_instance_exists(path, catalogue):
    entries = [(target, id_, known) for target, known in baseline_at(path).items() for id_, known in known.items()]
    assert entries
    assert [(target, id_) for target, id_, known in entries if known.outcome.verdict in RED and not known.note] == []
    assert [(target, id_) for target, id_, known in entries if known.outcome.verdict == "inconclusive"] == []
    assert {id_ for _, id_, _ in entries} - set(catalogue) == set()
