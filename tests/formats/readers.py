"""Each stored sample of a text format, and what the product makes of such a file."""

from pathlib import Path

from layerproof.catalogue.loading import load_case
from layerproof.gate.baseline_file import read_baseline
from layerproof.port.mapfile import read_map
from layerproof.reference.registry import vocabulary
from layerproof.results.storage import load_run
from layerproof.targets.configuration import load_configuration
from layerproof.targets.manifests import read_manifest
from layerproof.targets.protocol import encode_instance

SAMPLES = Path(__file__).parent / "1"


def _case(path):
    return [(i.id, i.case.title, encode_instance(i)) for i in load_case(path, "case", vocabulary())]


READERS = {
    **dict.fromkeys(("case.yaml", "distribution.yaml"), _case),
    **dict.fromkeys(("baseline.yaml", "baseline-today.yaml"), read_baseline),
    **dict.fromkeys(("layerproof.toml", "pyproject.toml"), lambda path: load_configuration(path).settings),
    **dict.fromkeys(("results.json", "results-today.json", "shard-1-of-2.json"), load_run),
    "manifest.toml": lambda path: read_manifest(path.parent),
    "map.yaml": lambda path: read_map(path).content,
}


def read(name, data, folder):
    folder.mkdir(exist_ok=True)
    (folder / name).write_bytes(data)
    return READERS[name](folder / name)
