"""Reading one case file into its instances."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal

from pydantic import field_validator

from layerproof.catalogue.coherence import require_coherent, takes_indices
from layerproof.catalogue.cost import Budget, Meter
from layerproof.catalogue.dtypes import Dtype
from layerproof.catalogue.expansion import require_bounded
from layerproof.catalogue.instance import Case, Instance, Measurement, Observable
from layerproof.catalogue.matrix import Combination, combinations, read_axis
from layerproof.catalogue.model import ModelBuilder
from layerproof.catalogue.standalone import fitted_inputs, implied_shapes, one_pass
from layerproof.catalogue.steps import DEFAULT_STEPS, Fit, StepBuilder, Update, first_input
from layerproof.catalogue.tensors import STANDARD_NORMAL, GradMode, TensorSpec, build_tensor
from layerproof.catalogue.vocabulary import Vocabulary
from layerproof.documents.document import Document, Place
from layerproof.documents.records import Count, Finite, Invalid, Record, Text, about, require_format, suggest, validate
from layerproof.documents.yaml_reader import plain_scalar, read_yaml

FORMAT = 1
_MEASURED = "measured"


class _Part(Record):
    hints: ClassVar = dict.fromkeys(
        ("rtol", "atol", "tolerance"), "Remove it: tolerances are derived from the case's own arithmetic."
    )

    @classmethod
    def suggest_key(cls, key: str) -> str:
        return suggest(key, [*Head.model_fields, *Body.model_fields])


class Measure(Record):
    option: Annotated[Text, about("The layer or optimizer and its option, as in `batch_norm.epsilon`")]
    candidates: Annotated[Any, about("Values, or labelled values, for `$measured`. The first counts as `pass`")]
    native: Annotated[Finite | str | None, about("Hand the framework this, untranslated, instead of nothing")] = None

    @field_validator("native", mode="before")
    @classmethod
    def _plain(cls, value: Any) -> Any:
        """It is the only text of a case that adapters put into code, where they also fill in `{}` and `DATA[n]`."""
        if isinstance(value, str) and not re.fullmatch(r"[\w .+-]*", value, re.ASCII):
            raise Invalid(f"`native` cannot be {value!r:.60}", "Give a number, or a word such as `same`.")
        return number if isinstance(value, str) and type(number := plain_scalar(value)) in (int, float) else value


class Head(_Part):
    """What all instances of a case share."""

    format: Count = FORMAT
    title: Annotated[Text, about("What should be true")]
    why: Annotated[Text, about("For the reader")] = ""
    sources: Annotated[tuple[Text, ...], about("Addresses of upstream reports")] = ()
    tags: Annotated[tuple[Text, ...], about("For `--tag`")] = ()
    matrix: dict[str, Any] = {}
    exclude: Annotated[tuple[dict[str, Any], ...], about("Combinations of the matrix to leave out")] = ()
    measure: Measure | None = None


class Body(_Part):
    """What the matrix may vary."""

    dtype: Dtype = "float32"
    compute: Annotated[Literal["float16", "bfloat16"] | None, about("Mixed precision: the dtype to compute in")] = None
    grad: GradMode = "overwrite"
    model: Any
    inputs: Annotated[dict[str, TensorSpec], about("Only a distribution or a transformation can do without")] = {}
    observe: tuple[Observable, ...] = ("output", "gradients", "state")
    steps: tuple[Any, ...] = DEFAULT_STEPS


def load_case(path: Path, case_id: str, vocabulary: Vocabulary) -> list[Instance]:
    return instances_of(read_yaml(path), case_id, vocabulary)


def instances_of(document: Document, case_id: str, vocabulary: Vocabulary) -> list[Instance]:
    return list(CaseMatrix(document, case_id, vocabulary).instances())


class CaseMatrix:
    """A case whose head is read, ready to build all its instances or any one."""

    def __init__(self, document: Document, case_id: str, vocabulary: Vocabulary) -> None:
        place, data = Place(document), document.data
        if not isinstance(data, dict):
            raise place.error("this is not a case", "A case is a mapping with `title`, `model` and `inputs`.")
        require_format(place, FORMAT, "case")
        self._place, self._vocabulary = place, vocabulary
        self._body = {key: value for key, value in data.items() if key in Body.model_fields}
        self._head = head = validate(Head, {key: value for key, value in data.items() if key not in self._body}, place)
        self._case = Case(case_id, document.path, head.title, head.why.strip(), head.sources, head.tags)
        self._axes = {name: read_axis(name, values, place / "matrix" / name) for name, values in head.matrix.items()}
        self._candidates = {"": 0}
        if head.measure:
            self._candidates = read_axis(_MEASURED, head.measure.candidates, place / "measure" / "candidates")

    def instances(self) -> Iterator[Instance]:
        """Raises for whatever makes the case invalid."""
        place, values, each = self._place, list(self._candidates.values()), len(self._candidates)
        chosen = list(combinations(self._head.matrix, self._head.exclude, place))
        require_bounded(self._body, {_MEASURED: self._candidates, **self._axes}, place / "matrix")
        if not chosen:
            raise (place / "exclude").error("every combination is excluded", "Remove a rule.")
        budget = Budget(
            len(chosen) * each, lambda n: self._build(chosen[n // each], values[n % each])[1], place / "matrix"
        )
        for combination in chosen:
            yield self._whole(combination, budget.spend)

    def instance(self, labels: Mapping[str, str]) -> Instance:
        """One of a case that is known to be valid."""
        values = {name: self._axes[name][label] for name, label in labels.items()}
        return self._whole(Combination(labels, values), lambda _: None)

    def _whole(self, combination: Combination, spend: Callable[[Meter], None]) -> Instance:
        instances = {}
        for label, value in self._candidates.items():
            instances[label], meter = self._build(combination, value)
            spend(meter)
        first, measure = next(iter(instances.values())), self._head.measure
        if measure is None:
            return first
        return replace(first, measurement=_measurement(measure, instances, self._place / "measure"))

    def _build(self, combination: Combination, value: Any) -> tuple[Instance, Meter]:
        place, head, suffix = self._place, self._head, combination.suffix
        here = Place(place.document, context=f" (in {suffix})" if suffix else "")
        used: set[str] = set()
        whole = replace(combination, values={_MEASURED: value, **combination.values}) if head.measure else combination
        filled = validate(Body, whole.fill(self._body, place, used), here)
        for axis in whole.values.keys() - used:
            raise (place / "matrix" / axis if axis in head.matrix else place / "measure").error(
                f"nothing uses the axis `{axis}`, so its instances would be equal", f"Write `${axis}` below."
            )
        builder = ModelBuilder(self._vocabulary, filled.dtype, filled.grad)
        return _instance(self._case, combination, filled, builder, here), builder.meter


def _measurement(measure: Measure, candidates: dict[str, Instance], place: Place) -> Measurement:
    first = next(iter(candidates.values()))
    holders: list[tuple[str, Record | None]] = [(layer.kind, layer.options) for layer in first.model.layers()]
    holders += [(step.optimizer.kind, step.optimizer.options) for step in first.steps if isinstance(step, Update | Fit)]
    known = {f"{kind}.{option}": None for kind, options in holders if options for option, _ in options}
    if measure.option not in known:
        raise (place / "option").error(f"the case has no option `{measure.option}`", suggest(measure.option, known))
    if len({(len(instance.probes), instance.dtype) for instance in candidates.values()}) > 1:
        raise (place / "candidates").error("the candidates change what is observed", "Measure a plain value.")
    kind, _, option = measure.option.partition(".")
    return Measurement(kind, option, measure.native, candidates)


def _instance(case: Case, combination: Combination, body: Body, builder: ModelBuilder, place: Place) -> Instance:
    alone = builder.standing_alone(body.model, place / "model")
    specs = body.inputs if alone is None else implied_shapes(alone, body.inputs)
    if alone is None and "inputs" not in body.model_fields_set:
        raise (place / "inputs").error("`inputs` is missing", "Add `inputs`.")
    inputs = {}
    for name, spec in specs.items():
        inputs[name] = build_tensor(name, spec, None, STANDARD_NORMAL, body.dtype, body.grad, place / "inputs" / name)
        builder.meter.add_tensor(inputs[name], place / "inputs" / name)
    if "steps" not in body.model_fields_set and "x" not in inputs:
        raise (place / "inputs").error("the default steps need an input `x`", "Rename an input, or write `steps`.")
    first = first_input(body.steps, inputs, place / "steps")
    if not first.shape and alone is None:
        raise (place / "inputs" / first.name).error("the model's input has no batch axis", "Write `shape: [1]`.")
    model, written = builder.node(body.model, first.shape, place / "model"), body.steps
    if takes_indices(model):
        inputs = {name: replace(tensor, grad="none", initial_grad=None) for name, tensor in inputs.items()}
    if alone is not None:
        inputs |= fitted_inputs(model, specs, inputs, written, place)
        written = written if "steps" in body.model_fields_set else one_pass(model, inputs["x"])
    id_, observe = case.id + combination.suffix, frozenset[Observable](body.observe)
    steps = StepBuilder(builder.vocabulary, model, inputs, builder.meter).build(written, place / "steps", observe)
    instance = Instance(id_, case, combination.labels, body.dtype, model, steps, observe, body.compute)
    require_coherent(instance, place)
    return instance
