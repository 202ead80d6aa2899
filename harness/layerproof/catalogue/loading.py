"""Reading case files into instances."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal

from pydantic import field_validator

from layerproof.catalogue.building import ModelBuilder
from layerproof.catalogue.case_files import Case
from layerproof.catalogue.cost import Meter, within_budget
from layerproof.catalogue.dtypes import Dtype
from layerproof.catalogue.instance import SECTIONS, Instance, Measurement, Observable
from layerproof.catalogue.matrix import Combination, combinations, read_axis, require_bounded
from layerproof.catalogue.routes import Route, RouteName
from layerproof.catalogue.steps import Expect, Fit, StepBuilder, Update, read_step
from layerproof.catalogue.tensors import GradMode, TensorSpec
from layerproof.catalogue.views import Views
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
    route: Annotated[RouteName | None, about("One of a target's further routes, in place of the usual one")] = None
    views: Annotated[Views | None, about("Tensors that are not contiguous in memory")] = None
    fresh: Annotated[bool, about("Load no weights, and judge those that the framework starts with")] = False
    model: Any
    inputs: Annotated[dict[str, TensorSpec], about("Only a distribution or a transformation can do without")] = {}
    observe: Annotated[tuple[Text, ...], about("`output`, `gradients`, `state`, or paths such as `outputs.cell`")] = (
        tuple(SECTIONS)
    )
    steps: tuple[Any, ...] = _DEFAULT_STEPS


def load_case(path: Path, case_id: str, vocabulary: Vocabulary) -> list[Instance]:
    """Return the instances of the case file at `path`."""
    return instances_of(read_yaml(path), case_id, vocabulary)


def instances_of(document: Document, case_id: str, vocabulary: Vocabulary) -> list[Instance]:
    """Return the instances of a case that is already parsed."""
    return list(CaseMatrix(document, case_id, vocabulary).instances())


class CaseMatrix:
    """A case whose head is read, ready to build all its instances or any one."""

    def __init__(self, document: Document, case_id: str, vocabulary: Vocabulary) -> None:
        place, data = Place(document), document.data
        if not isinstance(data, dict):
            raise place.error("this is not a case", "A case is a mapping with `title`, `model` and `inputs`.")
        require_format(place, FORMAT, "case")
        self._place = place
        self._vocabulary = vocabulary
        self._body = {key: value for key, value in data.items() if key in Body.model_fields}
        self._head = head = validate(Head, {key: value for key, value in data.items() if key not in self._body}, place)
        self._case = Case(case_id, document.path, head.title, head.why.strip(), head.sources, head.tags)
        self._axes = {name: read_axis(name, values, place / "matrix" / name) for name, values in head.matrix.items()}
        self._candidates = {"": 0}
        if head.measure:
            self._candidates = read_axis(_MEASURED, head.measure.candidates, place / "measure" / "candidates")

    def instances(self) -> Iterator[Instance]:
        """Yield each instance, or raise for whatever makes the case invalid."""
        values = list(self._candidates.values())
        each = len(values)
        chosen = list(combinations(self._head.matrix, self._head.exclude, self._place))
        matrix = self._place / "matrix"
        require_bounded(self._body, {_MEASURED: self._candidates, **self._axes}, matrix)
        if not chosen:
            raise (self._place / "exclude").error("every combination is excluded", "Remove a rule.")
        built = within_budget(len(chosen) * each, lambda n: self._build(chosen[n // each], values[n % each]), matrix)
        for _ in chosen:
            yield self._measuring({label: next(built) for label in self._candidates})

    def instance(self, labels: Mapping[str, str]) -> Instance:
        """Build one instance of a case that is known to be valid."""
        chosen = Combination(labels, {name: self._axes[name][label] for name, label in labels.items()})
        return self._measuring({label: self._build(chosen, value)[0] for label, value in self._candidates.items()})

    def _measuring(self, candidates: dict[str, Instance]) -> Instance:
        """Return the first of `candidates`, with all of them attached if the case measures an option."""
        first = next(iter(candidates.values()))
        if (measure := self._head.measure) is None:
            return first
        place = self._place / "measure"
        optimizers = [step.optimizer for step in first.steps if isinstance(step, Update | Fit)]
        holders: list[Any] = [*first.model.layers(), *optimizers]
        known = {f"{holder.kind}.{option}": None for holder in holders for option, _ in holder.options}
        if measure.option not in known:
            raise (place / "option").error(f"the case has no option `{measure.option}`", suggest(measure.option, known))
        if len({(len(instance.probes), instance.dtype) for instance in candidates.values()}) > 1:
            raise (place / "candidates").error("the candidates change what is observed", "Measure a plain value.")
        kind, _, option = measure.option.partition(".")
        return replace(first, measurement=Measurement(kind, option, measure.native, candidates))

    def _build(self, chosen: Combination, candidate: Any) -> tuple[Instance, Meter]:
        root, suffix = self._place, chosen.suffix
        place = Place(root.document, context=f" (in {suffix})" if suffix else "")
        used: set[str] = set()
        whole = replace(chosen, values={_MEASURED: candidate, **chosen.values}) if self._head.measure else chosen
        body = validate(Body, whole.fill(self._body, root, used), place)
        for axis in whole.values.keys() - used:
            at = root / "matrix" / axis if axis in self._axes else root / "measure"
            problem = f"nothing uses the axis `{axis}`, so its instances would be equal"
            raise at.error(problem, f"Write `${axis}` below.")

        builder = ModelBuilder(self._vocabulary, body.model, body.inputs, body.dtype, body.grad, body.fresh, place)
        if not builder.specs and "inputs" not in body.model_fields_set:
            raise (place / "inputs").error("`inputs` is missing", "Add `inputs`.")
        has_default_steps = "steps" not in body.model_fields_set
        if has_default_steps and builder.specs.keys().isdisjoint(builder.first_names):
            problem = f"the default steps need an input `{builder.first_names[0]}`"
            raise (place / "inputs").error(problem, "Rename an input, or write `steps`.")
        is_one_pass = has_default_steps and builder.layer is not None and not builder.layer.has_modes
        listed = ("forward", "backward") if is_one_pass else body.steps
        written = [read_step(step, place / "steps" / index) for index, step in enumerate(listed)]
        model, feeds = builder.build(written)
        if is_one_pass and all(tensor.grad == "none" for tensor in (*feeds[0].tensors, *model.weights.values())):
            del written[1:]

        observe, paths = _observed(body.observe, place / "observe")
        builder.meter.add_model(model, observe)
        expands = body.views is not None and body.views.upstream == "expanded"
        step_builder = StepBuilder(self._vocabulary, model, builder.inputs, body.dtype, builder.meter, expands)
        steps = step_builder.build(written, feeds)
        id_ = self._case.id + suffix
        instance = Instance(id_, self._case, chosen.labels, body.dtype, model, steps, observe, paths, body.compute)
        if body.views or body.fresh:
            instance = replace(instance, views=body.views, fresh=body.fresh)
        _require_coherent(instance, place)
        if body.route is not None:
            if instance.subject is None:
                problem = "a route leads to one layer or one optimizer, and this case has several"
                raise (place / "route").error(problem, "Make one layer the model, or train with one optimizer.")
            instance = replace(instance, route=Route(instance.subject, body.route))
        return instance, builder.meter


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
    everything = replace(instance, paths=()).probes if instance.paths else ()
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
    for tensor, view in instance.viewed.items():
        if view == "expanded" and tensor.shape and (tensor.array() != tensor.array()[:1]).any():
            problem = f"an expanded tensor repeats along its first axis, and `{tensor.name}` does not"
            raise (place / "views").error(problem, "Give it equal rows, or choose another view.")
    only_looks = all(step.op == "eval" or (step.op == "forward" and not step.training) for step in instance.steps)
    if instance.fresh and not (only_looks and instance.observe == {"state"}):
        remedy = "Write `observe: [state]` and `steps: [eval, forward]`."
        raise (place / "fresh").error("what a fresh model computes is not known, only its weights", remedy)
    for node in [node for node in instance.model.walk() if node.options is not None][1:]:
        if node.options is not None and node.options.index_range is not None:
            raise node.place.error(f"`{node.kind}` takes indices, which no layer gives", "Make it the first layer.")
    for node in instance.model.layers():
        if node.options is not None:
            node.options.check_instance(instance, place)
