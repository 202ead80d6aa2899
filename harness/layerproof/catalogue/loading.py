"""Reading case files into instances."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal

from pydantic import field_validator

from layerproof.catalogue.case_files import Case, CaseFiles, Selection
from layerproof.catalogue.cost import Budget, Meter
from layerproof.catalogue.dtypes import Dtype
from layerproof.catalogue.inputs import InputBuilder
from layerproof.catalogue.instance import SECTIONS, Instance, Measurement, Observable
from layerproof.catalogue.matrix import Combination, combinations, read_axis, require_bounded
from layerproof.catalogue.model import ModelBuilder, Node
from layerproof.catalogue.steps import Expect, Feed, Fit, StepBuilder, Update, WrittenStep
from layerproof.catalogue.tensors import GradMode, TensorSpec
from layerproof.catalogue.vocabulary import Vocabulary
from layerproof.documents.document import Document, Place
from layerproof.documents.records import Count, Finite, Invalid, Record, Text, about, require_format, suggest, validate
from layerproof.documents.yaml_io import plain_scalar, read_yaml

FORMAT = 1
_MEASURED = "measured"
_DEFAULT_STEPS = ("train", "forward", "backward", "eval", "forward", "backward")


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
        """Allow only a number or a plain word, since this is the only text of a case that adapters put into code."""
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
    observe: Annotated[tuple[Text, ...], about("`output`, `gradients`, `state`, or paths such as `outputs.cell`")] = (
        tuple(SECTIONS)
    )
    steps: tuple[Any, ...] = _DEFAULT_STEPS


class Catalogue(CaseFiles):
    """The case files below some roots, from which instances are selected and loaded whole."""

    def __init__(self, roots: Sequence[Path], vocabulary: Vocabulary) -> None:
        super().__init__(roots)
        self.vocabulary = vocabulary

    def select(
        self, words: Sequence[str] = (), layers: Sequence[str] = (), tags: Sequence[str] = ()
    ) -> Selection[Instance]:
        self.vocabulary.require_layers(layers)
        return self.choose(partial(load_case, vocabulary=self.vocabulary), words, layers, tags)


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
        """Yield each instance, or raise for whatever makes the case invalid."""
        place = self._place
        values = list(self._candidates.values())
        each = len(values)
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
        """Build one instance of a case that is known to be valid."""
        values = {name: self._axes[name][label] for name, label in labels.items()}
        return self._whole(Combination(labels, values), lambda _: None)

    def _whole(self, combination: Combination, spend: Callable[[Meter], None]) -> Instance:
        instances = {}
        for label, value in self._candidates.items():
            instances[label], meter = self._build(combination, value)
            spend(meter)
        first = next(iter(instances.values()))
        measure = self._head.measure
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
    inputs = InputBuilder(builder, body.model, body.inputs, place)
    if not inputs.specs and "inputs" not in body.model_fields_set:
        raise (place / "inputs").error("`inputs` is missing", "Add `inputs`.")
    has_default_steps = "steps" not in body.model_fields_set
    if has_default_steps and inputs.specs.keys().isdisjoint(inputs.first_names):
        problem = f"the default steps need an input `{inputs.first_names[0]}`"
        raise (place / "inputs").error(problem, "Rename an input, or write `steps`.")
    is_one_pass = has_default_steps and inputs.layer is not None and not inputs.layer.has_modes
    listed = ("forward", "backward") if is_one_pass else body.steps
    written = [WrittenStep.read(step, place / "steps" / index) for index, step in enumerate(listed)]
    model, feeds = inputs.build(written)
    if is_one_pass and not _has_gradients(model, feeds[0]):
        del written[1:]

    observe, paths = _observed(body.observe, place / "observe")
    uses = list(model.walk())
    workloads = [node.options.workload(node.input_shape) for node in uses if node.options is not None]
    builder.meter.parts += len(uses)
    builder.meter.add_model(model.input_shape, workloads, [t for node in uses for t in node.weights.values()], observe)
    steps = StepBuilder(builder.vocabulary, model, inputs.tensors, body.dtype, builder.meter).build(written, feeds)
    id_ = case.id + combination.suffix
    instance = Instance(id_, case, combination.labels, body.dtype, model, steps, observe, paths, body.compute)
    _require_coherent(instance, place)
    return instance


def _has_gradients(model: Node, feed: Feed) -> bool:
    return any(tensor.grad != "none" for tensor in (*feed.tensors, *model.weights.values()))


def _observed(words: Sequence[str], place: Place) -> tuple[frozenset[Observable], tuple[str, ...]]:
    """Return the kinds of tensor that `observe` names, and the paths to which it narrows some of them."""
    kinds = {section: kind for kind, section in SECTIONS.items()}
    whole = {kind for kind, section in SECTIONS.items() if kind in words or section in words}
    narrowed = {}
    for index, word in enumerate(words):
        section, dot, _ = word.partition(".")
        if word not in SECTIONS and section not in kinds:
            remedy = f"{suggest(word, SECTIONS)} A path is written as in `outputs.cell` or `gradients.x`."
            raise (place / index).error(f"`{word}` cannot be observed", remedy)
        if dot and kinds[section] not in whole:
            narrowed[word] = kinds[section]
    return frozenset({*whole, *narrowed.values()}), tuple(narrowed)


def _require_coherent(instance: Instance, place: Place) -> None:
    """Check the rules that tie a case's model, inputs and steps together."""
    if instance.paths:
        everything = replace(instance, paths=()).probes
        for path in instance.paths:
            if not any(probe.is_at(path) for probe in everything):
                known = dict.fromkeys(probe.path for probe in everything)
                raise (place / "observe").error(f"the steps give no `{path}`", suggest(path, known))
    if all(probe.optional for probe in instance.each_probe()):
        raise (place / "observe").error("the case observes nothing", "Observe more, or add a `forward`.")
    if any(isinstance(step, Expect) and not instance.output_probe(step.forward) for step in instance.steps):
        raise (place / "observe").error("`expect` needs the output", "Add `output` to `observe`.")
    if instance.compute and instance.dtype != "float32":
        raise (place / "compute").error("mixed precision keeps weights and inputs in float32", "Remove `dtype`.")
    for node in [node for node in instance.model.walk() if node.options is not None][1:]:
        if node.options is not None and node.options.index_range is not None:
            raise node.place.error(f"`{node.kind}` takes indices, which no layer gives", "Make it the first layer.")
    for node in instance.model.layers():
        if node.options is not None:
            node.options.check_instance(instance, place)
