"""`assert_conforms`: a user's own layer against the reference."""

import contextlib
import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal, NamedTuple

import numpy as np

from layerproof.api.project import PathLike, Project
from layerproof.catalogue.dtypes import HALF
from layerproof.catalogue.instance import Instance
from layerproof.catalogue.loading import instances_of
from layerproof.catalogue.model import Node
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


class _Input(NamedTuple):
    label: str
    description: str
    tensor: dict[str, Any]  # as a case describes it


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
    """Check a layer's outputs, gradients and state against a reference layer. docs/pytest.md is the guide.

    Args:
        layer: A framework's layer, the NumPy functions `(forward, backward)`, or a factory of either. With `target`,
            it is `FILE.py:NAME`.
        reference: The kind of the reference layer, such as "batch_norm", or `{kind: options}`.
        x: The first input: its shape, a NumPy array, or a tensor as a case describes it.
        dtype: That of the floating-point tensors. The layer must already have it.
        modes: "train", "eval" or both.
        grad: Whether gradients are overwritten, accumulated in the framework's buffers, or not checked.
        names: For a weight of the reference, the path of the layer's variable, or that path and the order of its axes.
        conventions: The choices that the layer must follow, such as `{"running_variance": "unbiased"}`.
        target: The target in whose environment `layer` is loaded.
        config: The configuration file that defines `target`.
        **options: The reference layer's options.

    Returns:
        A result for each input that was tried.

    Raises:
        AssertionError: The layer does not conform.
        LayerproofError: The call does not fit the layer, or no input could be judged.
    """
    __tracebackhide__ = True
    kind, options = _kind_and_options(reference, options)
    case = {"model": {kind: options}, "steps": _steps(modes, grad), "dtype": dtype, "grad": grad}
    inputs = _inputs(x, kind, options, dtype)
    node = _instance(case, inputs[0], fed=()).model
    setup = _setup(node, names or {})
    declared = tuple(
        validate(ConventionEntry, {"name": name, "choice": choice}, _CALL / "conventions").rule()
        for name, choice in (conventions or {}).items()
    )
    instances = _instances(case, inputs, node)
    results = []
    with _open_layer(layer, target, config, setup) as custom:
        usual = resolve_target(custom.target, Configuration()).rules(custom.version) if custom.target else ()
        for label, candidates in instances.items():
            reference_values = _first_conclusive(candidates, declared + usual)
            reply, raised = custom.run(reference_values.instance)
            if reply.problem is not None and reply.problem.kind == "not_implemented":
                raise LayerproofError(reply.problem.message, place=custom.name)
            result, failure = _judge_layer(custom, reference_values, reply, declared, usual)
            if failure:
                raise AssertionError(failure) from raised
            if label != _OVERFLOW or result.verdict != "inconclusive":
                results.append(result)
    if all(result.verdict == "inconclusive" for result in results):
        problem = f"nothing could be judged: {results[0].message}"
        raise LayerproofError(problem, remedy="Give a larger input, other data or a wider dtype.")
    return tuple(results)


def _kind_and_options(reference: str | Mapping[str, Any], options: Mapping[str, Any]) -> tuple[str, dict[str, Any]]:
    if isinstance(reference, Mapping) and len(reference) == 1:
        [(kind, given)] = reference.items()
        if isinstance(given, Mapping):
            return _kind_and_options(kind, {**given, **options})
    if not isinstance(reference, str):
        raise (_CALL / "reference").error("this names no layer", 'Give its kind, as in "batch_norm".')
    if reference not in vocabulary().layers:
        raise (_CALL / "reference").error(f"unknown layer `{reference}`", suggest(reference, vocabulary().layers))
    return reference, _plain(options)


def _plain(value: Any) -> Any:
    """Return the value in the types that a case file would give."""
    if isinstance(value, Mapping):
        return {str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return value.tolist() if isinstance(value, np.ndarray | np.generic) else value


def _first_conclusive(candidates: Sequence[Instance], rules: Rules) -> Reference:
    """Return the reference values of the first instance that can be judged, or else of the last."""
    for instance in candidates:
        reference = Reference(instance)
        if reference.under(rules).inconclusive is None:
            break
    return reference


def _steps(modes: str | Sequence[str], grad: str) -> list[Any]:
    modes = [modes] if isinstance(modes, str) else list(modes)
    if not modes or not set(modes) <= {"train", "eval"}:
        raise (_CALL / "modes").error(f"`modes` cannot be {modes}", 'Give "train", "eval" or both.')
    one_pass = [{"forward": "x"}] if grad == "none" else [{"forward": "x"}, "backward"]
    # The second pass shows what the first left behind.
    return [step for mode in modes for step in (mode, *one_pass, *one_pass)]


def _inputs(x: Any, kind: str, options: Mapping[str, Any], dtype: str) -> list[_Input]:
    """Return the first inputs to try. Those with the same label go from the hardest to the easiest."""
    if isinstance(x, Mapping):
        return [_Input("given", "the one given", _plain(x))]
    if isinstance(x, np.ndarray):
        return [_Input("given", "the one given", {"shape": list(x.shape), "values": x.astype(float).ravel().tolist()})]
    if not isinstance(x, list | tuple):
        raise (_CALL / "x").error(f"the input cannot be a {type(x).__name__}", "Give its shape, or a NumPy array.")
    shape = _plain(x)
    layer = vocabulary().layers[kind]
    known = {key: value for key, value in options.items() if key in layer.model_fields}
    with contextlib.suppress(ValueError):  # building the instance will say what is wrong
        if count := layer.model_validate(known).index_range:
            return [_Input("indices", "random indices", {"shape": shape, "integers": {"high": count - 1}})]

    def normal(label: str, parameter: str, value: float) -> _Input:
        return _Input(label, f"normal data of {parameter} {value}", {"shape": shape, "normal": {parameter: value}})

    inputs = [
        _Input("standard", "standard normal data", {"shape": shape, "normal": {}}),
        normal("narrow", "std", _NARROW_STD),
    ]
    if dtype not in HALF:
        return [*inputs, normal(_OFFSET, "mean", _LARGE_MEAN)]
    inputs += [normal(_OFFSET, "mean", mean) for mean in _HALF_MEANS[dtype]]
    return [*inputs, normal(_OVERFLOW, "mean", _LARGE_MEAN)]


def _instance(case: Mapping[str, Any], x: _Input, fed: Sequence[str]) -> Instance:
    """Complete `case` with this first input, and with the operands `fed` as further inputs."""
    [kind] = case["model"]
    data = {**case, "title": f"The input is {x.description}.", "inputs": {"x": x.tensor, **{name: {} for name in fed}}}
    return instances_of(replace(_CALL.document, data=data), f"{kind}[data={x.label}]", vocabulary())[0]


def _instances(case: Mapping[str, Any], inputs: Sequence[_Input], node: Node) -> dict[str, list[Instance]]:
    """Return the instances by label. Each operand of `node` is an input, unless the option `operands` describes it."""
    described = case["model"][node.kind].get("operands")
    fed = [name for name in node.operands if not (isinstance(described, dict) and name in described)]
    instances: dict[str, list[Instance]] = {}
    for x in inputs:
        instance = _instance(case, x, fed)
        # A large mean must not ask for more range than float16 has, as it would for attention's scores.
        is_large = x.label in (_OFFSET, _OVERFLOW) and case["dtype"] == "float16"
        if not (is_large and overflows_on_the_way(instance, (), in_sums=False)):
            instances.setdefault(x.label, []).append(instance)
    return instances


def _setup(node: Node, names: Mapping[str, Any]) -> dict[str, Any]:
    """Check that the reference and `names` fit the call, and return what the kit needs beside each instance."""
    assert node.options is not None
    if node.options.is_distribution:
        problem = f"`{node.kind}` is no layer that maps a tensor to a tensor"
        raise (_CALL / "reference").error(problem, "Check it with a case file, through an adapter.")
    weights = [name for name in node.weights if name not in node.operands]
    if unknown := names.keys() - weights:
        problem = f"the reference has no weight `{min(unknown)}`"
        raise (_CALL / "names").error(problem, f"It has {', '.join(weights) or 'none'}.")
    return {"names": _plain(names), "operands": node.operands}


def _open_layer(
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
    return in_environment(str(layer), project.targets([target])[0], setup, project.timeout)


def _judge_layer(
    custom: CustomLayer, reference: Reference, reply: Reply, declared: Rules, usual: Rules
) -> tuple[Result, str]:
    """Return the result, and the message to fail with, which is empty if the layer conforms.

    A target may always follow the default conventions. A layer may too, unless its author has declared others.
    """
    instance = reference.instance
    rules = declared + usual
    result = judge(reference, custom.name, rules, reply)
    expected = reference.under(rules)
    heading = f"{custom.name} does not conform to {instance.model.kind}"
    if result.verdict == "inconclusive":
        return result, ""
    if result.verdict in GREEN:
        if reply.problem is not None:  # a refusal by convention: what follows it was never checked
            raise LayerproofError(result.message, place=custom.name, remedy="Give a larger input, or other `modes`.")
        for rule in (rule for rule in declared if rule in expected.applied):
            if not any(agrees(instance, reply.observations, reference.under(kept)) for kept in (rules, (rule,))):
                default = replace(rule, choice=CONVENTIONS[rule.convention].default)
                return result, f"{heading}: it is declared that {rule.description}, but {default.description}."
        return result, ""
    if expected.refusal is not None:
        expected = reference.under(tuple(rule for rule in rules if rule != expected.refusal[1]))
    info = TargetInfo(name=custom.name, framework=custom.target or "NumPy", version=custom.version)
    parts = [f"{heading}: {result.message}", str(Explanation(instance, info, result, reply, expected))]
    parts += [
        f'If it is meant that {rule.description}, say so: conventions={{"{rule.convention}": "{rule.choice}"}}'
        for rule in _matching_conventions(reference, reply, rules)
    ]
    return result, "\n\n".join(parts)


def _matching_conventions(reference: Reference, reply: Reply, rules: Rules) -> Iterator[Rule]:
    """Yield each other choice of one convention under which the layer would conform."""
    asked = dict.fromkeys(name for name, _ in reference.under(rules).answers) if reply.problem is None else ()
    for rule in (Rule(name, choice) for name in asked for choice in CONVENTIONS[name].choices):
        other = reference.under((rule, *rules))
        if other.refusal is None and agrees(reference.instance, reply.observations, other):
            yield rule
