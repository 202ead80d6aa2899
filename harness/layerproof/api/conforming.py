"""`assert_conforms`: a user's own layer against the reference."""

import contextlib
import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

import numpy as np

from layerproof.api.project import PathLike, Project
from layerproof.catalogue.dtypes import HALF
from layerproof.catalogue.instance import Instance
from layerproof.catalogue.loading import instances_of
from layerproof.documents.document import Document, Place
from layerproof.documents.records import suggest, validate
from layerproof.errors import LayerproofError
from layerproof.judge.probes import agrees
from layerproof.judge.reference import Reference
from layerproof.judge.verdict import judge
from layerproof.reference.conventions import CONVENTIONS, Rule, Rules
from layerproof.reference.evaluation import overflows_on_the_way
from layerproof.reference.registry import vocabulary
from layerproof.report.explanation import Explanation
from layerproof.results.records import Result, TargetInfo
from layerproof.results.reply import Reply
from layerproof.results.verdicts import GREEN
from layerproof.targets.configuration import Configuration
from layerproof.targets.custom import CustomLayer, in_environment, in_this_process
from layerproof.targets.manifests import ConventionEntry
from layerproof.targets.target import resolve_target

_CALL = Place(Document(Path("assert_conforms"), None))
# Epsilon shows only where the variance is small, and a one-pass variance only where the mean is large.
_NARROW_STD, _LARGE_MEAN = 0.01, 100
# Half precision blurs data around 100 too much. The first of these means that can be judged stands in for it.
_HALF_MEANS = {"float16": (32, 16, 8, 4, 2), "bfloat16": (8, 4, 2)}
# `overflow` is the mean of 100 in half precision, which still shows an `exp` that overflows.
_OFFSET, _OVERFLOW = "offset", "overflow"


def assert_conforms(
    layer: object,
    reference: str | Mapping[str, Any],
    x: Any,
    /,
    *,
    dtype: str = "float32",
    modes: str | Sequence[str] = ("train", "eval"),
    grad: Literal["overwrite", "accumulate", "none"] = "overwrite",
    names: Mapping[str, str | tuple[str, Sequence[int]]] | None = None,
    conventions: Mapping[str, str] | None = None,
    target: str | None = None,
    config: PathLike | None = None,
    **options: Any,
) -> tuple[Result, ...]:
    """Raise `AssertionError` unless the layer's outputs, gradients and state are those of the reference layer.

    `layer` is a framework's layer, the NumPy functions `(forward, backward)`, or something to call for either; with
    `target`, it is `FILE.py:NAME`, which is loaded in that target's environment. `reference` is a kind of layer, and
    `options` are its options. `x` is the input's shape, an array, or a tensor as in a case. See docs/pytest.md.
    """
    __tracebackhide__ = True
    inputs = _instances(_model(reference, options), x, dtype, modes, grad)
    declared = tuple(
        validate(ConventionEntry, {"name": name, "choice": choice}, _CALL / "conventions").rule()
        for name, choice in (conventions or {}).items()
    )
    results = []
    with _opened(layer, target, config, _setup(next(iter(inputs.values()))[0], names or {})) as custom:
        usual = resolve_target(custom.target, Configuration()).rules(custom.version) if custom.target else ()
        for label, candidates in inputs.items():
            expectations = _first_conclusive(candidates, declared + usual)
            reply, raised = custom.run(expectations.instance)
            if reply.problem is not None and reply.problem.kind == "not_implemented":
                raise LayerproofError(reply.problem.message, place=custom.name)
            result, objection = _examine(custom, expectations, reply, declared, usual)
            if objection:
                raise AssertionError(objection) from raised
            if label != _OVERFLOW or result.verdict != "inconclusive":
                results.append(result)
    if all(result.verdict == "inconclusive" for result in results):
        problem = f"nothing could be judged: {results[0].message}"
        raise LayerproofError(problem, remedy="Give a larger input, other data or a wider dtype.")
    return tuple(results)


def _model(reference: str | Mapping[str, Any], options: Mapping[str, Any]) -> dict[str, Any]:
    if isinstance(reference, Mapping) and len(reference) == 1:
        [(kind, given)] = reference.items()
        if isinstance(given, Mapping):
            return _model(kind, {**given, **options})
    if not isinstance(reference, str):
        raise (_CALL / "reference").error("this names no layer", 'Give its kind, as in "batch_norm".')
    if reference not in vocabulary().layers:
        raise (_CALL / "reference").error(f"unknown layer `{reference}`", suggest(reference, vocabulary().layers))
    return {reference: _plain(options)}


def _plain(value: Any) -> Any:
    """As a case file would give it."""
    if isinstance(value, Mapping):
        return {str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return value.tolist() if isinstance(value, np.ndarray | np.generic) else value


def _first_conclusive(candidates: Sequence[Instance], rules: Rules) -> Reference:
    """Return the expectations of the first instance that can be judged, or else of the last."""
    for instance in candidates:
        expectations = Reference(instance)
        if expectations.under(rules).inconclusive is None:
            break
    return expectations


def _instances(model: Any, x: Any, dtype: str, modes: str | Sequence[str], grad: str) -> dict[str, list[Instance]]:
    """Return, for each kind of input, its instances from the hardest to the easiest."""
    modes = [modes] if isinstance(modes, str) else list(modes)
    if not modes or not set(modes) <= {"train", "eval"}:
        raise (_CALL / "modes").error(f"`modes` cannot be {modes}", 'Give "train", "eval" or both.')
    # The second pass shows what the first left behind.
    passes = [{"forward": "x"}, *["backward"] * (grad != "none")] * 2
    steps = [step for mode in modes for step in (mode, *passes)]
    [(kind, options)] = model.items()
    instances: dict[str, list[Instance]] = {}
    for label, about, tensor in _inputs(x, kind, options, dtype):
        case = {"title": f"The input is {about}.", "model": model, "inputs": {"x": tensor}, "steps": steps}
        document = replace(_CALL.document, data={**case, "dtype": dtype, "grad": grad})
        for instance in instances_of(document, f"{kind}[data={label}]", vocabulary()):
            # A large mean must not ask for more range than float16 has, as it would for attention's scores.
            is_large = label in (_OFFSET, _OVERFLOW) and dtype == "float16"
            if not (is_large and overflows_on_the_way(instance, (), in_sums=False)):
                instances.setdefault(label, []).append(instance)
    return instances


def _inputs(x: Any, kind: str, options: Mapping[str, Any], dtype: str) -> list[tuple[str, str, Any]]:
    """Return each input's label, its description and its tensor."""
    if isinstance(x, Mapping):
        return [("given", "the one given", _plain(x))]
    if isinstance(x, np.ndarray):
        return [("given", "the one given", {"shape": list(x.shape), "values": x.astype(float).ravel().tolist()})]
    if not isinstance(x, list | tuple):
        raise (_CALL / "x").error(f"the input cannot be a {type(x).__name__}", "Give its shape, or a NumPy array.")
    layer = vocabulary().layers[kind]
    known = {key: value for key, value in options.items() if key in layer.model_fields}
    with contextlib.suppress(ValueError):  # building the instance will say what is wrong
        if count := layer.model_validate(known).index_range:
            return [("indices", "random indices", {"shape": _plain(x), "integers": {"high": count - 1}})]

    def normal(label: str, parameter: str, value: float) -> tuple[str, str, Any]:
        return label, f"normal data of {parameter} {value}", {"shape": _plain(x), "normal": {parameter: value}}

    inputs = [
        ("standard", "standard normal data", {"shape": _plain(x), "normal": {}}),
        normal("narrow", "std", _NARROW_STD),
    ]
    if dtype not in HALF:
        return [*inputs, normal(_OFFSET, "mean", _LARGE_MEAN)]
    inputs += [normal(_OFFSET, "mean", mean) for mean in _HALF_MEANS[dtype]]
    return [*inputs, normal(_OVERFLOW, "mean", _LARGE_MEAN)]


def _setup(instance: Instance, names: Mapping[str, Any]) -> dict[str, Any]:
    node = instance.model
    assert node.options is not None
    if node.options.is_distribution:
        problem = f"`{node.kind}` is no layer that maps a tensor to a tensor"
        raise (_CALL / "reference").error(problem, "Check it with a case file, through an adapter.")
    operands = [name for name, spec in node.options.weights(node.input_shape).items() if spec.operand]
    weights = [name for name in node.weights if name not in operands]
    for name in sorted(names.keys() - weights):
        raise (_CALL / "names").error(
            f"the reference has no weight `{name}`", f"It has {', '.join(weights) or 'none'}."
        )
    return {"names": _plain(names), "operands": operands, "indices": node.options.index_range is not None}


def _opened(
    layer: object, target: str | None, config: PathLike | None, setup: Mapping[str, Any]
) -> contextlib.AbstractContextManager[CustomLayer]:
    if isinstance(layer, str | os.PathLike) != (target is not None):
        raise LayerproofError(
            "`target` and a layer in a file go together",
            remedy='Pass the layer itself, or "FILE.py:NAME" and the target in whose environment it runs.',
        )
    if target is None:
        return contextlib.nullcontext(in_this_process(layer, setup))
    project = Project(config)
    return in_environment(str(layer), project.targets([target])[0], setup, project.settings.timeout)


def _examine(
    custom: CustomLayer, expectations: Reference, reply: Reply, declared: Rules, usual: Rules
) -> tuple[Result, str]:
    """The result, and what to say if it is not good enough.

    A target may always follow the default conventions. A layer may too, unless its author has declared others.
    """
    instance, rules = expectations.instance, declared + usual
    result, expected = judge(expectations, custom.name, rules, reply), expectations.under(rules)
    heading = f"{custom.name} does not conform to {instance.model.kind}"
    if result.verdict == "inconclusive":
        return result, ""
    if result.verdict in GREEN:
        if reply.problem is not None:  # a refusal by convention: what follows it was never checked
            raise LayerproofError(result.message, place=custom.name, remedy="Give a larger input, or other `modes`.")
        for rule in (rule for rule in declared if rule in expected.applied):
            if not any(agrees(instance, reply.observations, expectations.under(kept)) for kept in (rules, (rule,))):
                default = replace(rule, choice=CONVENTIONS[rule.convention].default)
                return result, f"{heading}: it is declared that {rule.description}, but {default.description}."
        return result, ""
    if expected.refusal is not None:
        expected = expectations.under(tuple(rule for rule in rules if rule != expected.refusal[1]))
    info = TargetInfo(name=custom.name, framework=custom.target or "NumPy", version=custom.version or np.__version__)
    parts = [f"{heading}: {result.message}", str(Explanation(instance, info, result, reply, expected))]
    parts += [
        f'If it is meant that {rule.description}, say so: conventions={{"{rule.convention}": "{rule.choice}"}}'
        for rule in _undeclared(expectations, reply, rules)
    ]
    return result, "\n\n".join(parts)


def _undeclared(expectations: Reference, reply: Reply, rules: Rules) -> Iterator[Rule]:
    """Each other choice of one convention under which the layer would be right."""
    asked = dict.fromkeys(name for name, _ in expectations.under(rules).answers) if reply.problem is None else ()
    for rule in (Rule(name, choice) for name in asked for choice in CONVENTIONS[name].choices):
        other = expectations.under((rule, *rules))
        if other.refusal is None and agrees(expectations.instance, reply.observations, other):
            yield rule
