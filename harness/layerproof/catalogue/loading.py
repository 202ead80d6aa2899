"""Reading one case file into its instances."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, ClassVar

from layerproof.catalogue.dtypes import Dtype
from layerproof.catalogue.instance import Case, Instance, Observable
from layerproof.catalogue.matrix import Combination, combinations
from layerproof.catalogue.model import ModelBuilder
from layerproof.catalogue.steps import DEFAULT_STEPS, Expect, StepBuilder, first_input
from layerproof.catalogue.tensors import GradMode, Normal, TensorSpec, build_tensor
from layerproof.catalogue.vocabulary import Vocabulary
from layerproof.documents.document import Place
from layerproof.documents.records import Count, Record, Text, require_format, suggest, validate
from layerproof.documents.yaml_reader import read_yaml

FORMAT = 1


class _Part(Record):
    hints: ClassVar = dict.fromkeys(
        ("rtol", "atol", "tolerance"), "Remove it: tolerances are derived from the case's own arithmetic."
    )

    @classmethod
    def suggest_key(cls, key: str) -> str:
        return suggest(key, [*_Head.model_fields, *_Body.model_fields])


class _Head(_Part):
    """What all instances of a case share."""

    format: Count = FORMAT
    title: Text
    why: Text = ""
    sources: tuple[Text, ...] = ()
    tags: tuple[Text, ...] = ()
    matrix: dict[str, Any] = {}
    exclude: tuple[dict[str, Any], ...] = ()


class _Body(_Part):
    """What the matrix may vary."""

    dtype: Dtype = "float32"
    grad: GradMode = "overwrite"
    model: Any
    inputs: dict[str, TensorSpec]
    observe: tuple[Observable, ...] = ("output", "gradients", "state")
    steps: tuple[Any, ...] = DEFAULT_STEPS


def load_case(path: Path, case_id: str, vocabulary: Vocabulary) -> list[Instance]:
    place = Place(read_yaml(path))
    data = place.document.data
    if not isinstance(data, dict):
        raise place.error("this is not a case", "A case is a mapping with `title`, `model` and `inputs`.")
    require_format(place, FORMAT, "case")
    body = {key: value for key, value in data.items() if key in _Body.model_fields}
    head = validate(_Head, {key: value for key, value in data.items() if key not in body}, place)
    case = Case(case_id, path, head.title, head.why.strip(), head.sources, head.tags)
    instances = list(_instances(case, head, body, vocabulary, place))
    if not instances:
        raise (place / "exclude").error("every combination is excluded", "Remove a rule.")
    return instances


def _instances(case: Case, head: _Head, body: Any, vocabulary: Vocabulary, place: Place) -> Iterator[Instance]:
    for combination in combinations(head.matrix, head.exclude, place):
        here = Place(place.document, context=f" (in {combination.suffix})" if combination.suffix else "")
        used: set[str] = set()
        filled = validate(_Body, combination.fill(body, place, used), here)
        for axis in head.matrix:
            if axis not in used:
                raise (place / "matrix" / axis).error(
                    f"nothing uses the axis `{axis}`, so its instances would be equal", f"Write `${axis}` below."
                )
        yield _instance(case, combination, filled, vocabulary, here)


def _instance(case: Case, combination: Combination, body: _Body, vocabulary: Vocabulary, place: Place) -> Instance:
    inputs = {
        name: build_tensor(name, spec, None, Normal(), body.dtype, body.grad, place / "inputs" / name)
        for name, spec in body.inputs.items()
    }
    if "steps" not in body.model_fields_set and "x" not in inputs:
        raise (place / "inputs").error("the default steps need an input `x`", "Rename an input, or write `steps`.")
    shape = first_input(body.steps, inputs, place / "steps").shape
    model = ModelBuilder(vocabulary, body.dtype, body.grad).node(body.model, shape, place / "model")
    steps = StepBuilder(vocabulary, model, inputs).build(body.steps, place / "steps")
    observe: frozenset[Observable] = frozenset(body.observe)
    instance = Instance(case.id + combination.suffix, case, combination.labels, body.dtype, model, steps, observe)
    if all(probe.optional for probe in instance.probes):
        raise (place / "observe").error("the case observes nothing", "Observe more, or add a `forward`.")
    if "output" not in observe and any(isinstance(step, Expect) for step in steps):
        raise (place / "observe").error("`expect` needs the output", "Add `output` to `observe`.")
    return instance
