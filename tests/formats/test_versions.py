"""The samples that joined the first three; and for every format, a file from a later release."""

import json
import re
import shutil
import zipfile

import pytest

from layerproof import LayerproofError, api
from layerproof.gate.baseline_file import dump_baseline, read_baseline
from layerproof.targets.configuration import load_configuration
from layerproof.targets.manifests import read_manifest
from tests.formats.readers import READERS, SAMPLES, read

NAMES = {
    "case": "case",
    "distribution": "case",
    "baseline": "baseline",
    "layerproof": "configuration",
    "pyproject": "configuration",
    "results": "results file",
    "shard": "results file",
    "manifest": "manifest",
    "map": "map file",
}


@pytest.mark.parametrize("later", ["3", '"3"', "3.0", "17"])
@pytest.mark.parametrize("name", READERS)
def test_a_later_format_is_refused_by_name_before_its_keys(space, name, later):
    text = (SAMPLES / name).read_text(encoding="utf-8")
    text, found = re.subn(
        r'^( ?"?)format("?[ :=]+)1(,?)$', rf"\1novelty\g<2>1\3\n\1format\g<2>{later}\3", text, flags=re.M
    )
    assert found == 1
    with pytest.raises(LayerproofError) as caught:
        read(name, text.encode(), space.folder)
    what, number = NAMES[re.split(r"\W", name)[0]], later.strip('"')
    newest = 2 if what == "baseline" else 1
    assert caught.value.problem == f"this {what} has format {number}, and this layerproof reads up to format {newest}"
    assert caught.value.place.startswith(name)


def test_a_later_recording_is_refused_by_name(space):
    space.write("model.py", "")
    with zipfile.ZipFile("later.recording", "w") as archive:
        archive.writestr("recording.json", '{"novelty": 1, "format": 3}')
    with pytest.raises(LayerproofError, match=r"later\.recording: this recording has format 3"):
        api.compare("later.recording", "fake=model.py:build")


def test_a_configuration_gives_its_settings():
    own, project = (load_configuration(SAMPLES / name).settings for name in ("layerproof.toml", "pyproject.toml"))
    assert (own.default_targets, own.baseline, own.timeout) == (("torch", "source"), "gate/déployé.yml", 30)
    assert own.targets["source"].env == {"OMP_NUM_THREADS": "1"}
    assert own.targets["binding"].conventions[0].choice == "unbiased"
    assert (project.builtin_cases, project.targets["deployed"].requirements) == (False, ("numpy<2.3",))


def test_a_manifest_gives_its_targets(space):
    space.write("layerproof.toml", f"[targets.mine]\nadapter = '{SAMPLES}'\nbase = 'nightly:graph'")
    mine = api.list_targets().targets[-1]
    assert (mine.needs.requirements, mine.subset, mine.timeout) == (("sample==3.0.0",), "core", 90)
    assert mine.conventions("3.0.0")["running_variance"] == "unbiased where rank is 4; else biased"
    assert list(read_manifest(SAMPLES)) == ["sample", "nightly"]


def test_a_distributions_case_keeps_its_ids_and_its_parameters():
    density, draws = api.list_instances(SAMPLES / "distribution.yaml")
    assert (density.id, draws.id) == ("distribution[use=density]", "distribution[use=draws]")
    assert [tensor.array().tolist() for tensor in draws.weights] == [[0, 1], [2, 2]]


def test_a_baseline_with_flaky_and_unobserved_entries_is_written_again_with_the_same_entries():
    path = SAMPLES / "baseline-today.yaml"
    assert read_baseline(path)["raising"]["case[scale=true,layout=last]"].flaky
    before, after = path.read_text(encoding="utf-8"), dump_baseline(read_baseline(path))
    assert after.partition("targets:")[2] == before.partition("targets:")[2]


def test_a_baseline_of_format_2_is_written_again_as_it_was():
    path = SAMPLES.with_name("2") / "baseline.yaml"
    recorded = read_baseline(path)["wrong"]
    assert (len(recorded.processors), recorded.leaks) == (2, {("batch_norm", "fail")})
    assert dump_baseline(read_baseline(path)).partition("format:")[2] == path.read_text().partition("format:")[2]


def test_results_with_plots_flakiness_and_selections_open_whole(space):
    stored = json.loads((SAMPLES / "results-today.json").read_text(encoding="utf-8"))
    run = api.report(SAMPLES / "results-today.json", output="out")
    assert run.to_json() == {key: value for key, value in stored.items() if key != "findings"}
    assert run.selections and any(r.profile for r in run.results) and any(r.flaky for r in run.results)


def test_shards_join_but_cannot_be_shown_to_be_current(space):
    shards = [SAMPLES / f"shard-{index}-of-2.json" for index in (2, 1)]
    shutil.copy(SAMPLES / "case.yaml", "case.yaml")
    assert api.report(shards, output=None).counts("good") == {"pass": 3}
    with pytest.raises(LayerproofError, match="from an older layerproof"):
        api.check(results=shards, targets="good", baseline=SAMPLES / "baseline.yaml", output=None)
    with pytest.raises(LayerproofError, match="shard 1/2 is missing"):
        api.report(shards[0], output=None)
