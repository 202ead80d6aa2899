import json

import jsonschema
import pytest

from layerproof import api, locations
from layerproof.documents.yaml_io import read_yaml
from layerproof.reference.registry import vocabulary
from tests.conftest import ROOT

CASE = {"title": "T", "model": {"conv": {"filters": 2, "kernel": 3}}, "inputs": {"x": {"shape": [1, 1, 4]}}}


@pytest.fixture(scope="module")
def validator():
    schema = json.loads(api.schema())
    jsonschema.Draft7Validator.check_schema(schema)
    return jsonschema.Draft7Validator(schema)


def test_the_schema_accepts_every_built_in_case(validator):
    paths = sorted(locations.CASES.rglob("*.yaml"))
    assert len(paths) > 100
    assert [(path.name, e.json_path) for path in paths for e in validator.iter_errors(read_yaml(path).data)] == []


@pytest.mark.parametrize(
    "change",
    [
        {"titel": "T"},
        {"dtype": "float8"},
        {"model": "conv"},
        {"model": {"conv": {"filters": 2}}},
        {"model": {"conv": {"filters": 2, "kernel": 3, "strides": 2}}},
        {"model": {"sequential": [{"gelu": {"form": "exact"}}]}},
        {"inputs": {"x": {"shape": [1], "normal": {"sigma": 1}}}},
        {"steps": ["forwards"]},
        {"steps": [{"update": {"adam": {"lr": 0.1, "eps": 1}}}]},
    ],
)
def test_the_schema_refuses_a_slip(validator, change):
    assert validator.is_valid(CASE)
    assert not validator.is_valid(CASE | change)


def test_the_reference_page_is_current_and_explains_every_option():
    assert (ROOT / "docs" / "layers.md").read_text() == api.schema(markdown=True), "run `make docs`"
    records = [*vocabulary().layers.values(), *vocabulary().optimizers.values()]
    assert [name for record in records for name, field in record.model_fields.items() if not field.description] == []
