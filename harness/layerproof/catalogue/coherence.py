"""Rules that tie a case's model, inputs and steps together."""

import numpy as np

from layerproof.catalogue.instance import Instance
from layerproof.catalogue.model import Node
from layerproof.catalogue.steps import Expect, Fit, Forward, SecondDerivative
from layerproof.documents.document import Place


def takes_indices(model: Node) -> bool:
    first = model.layers()[0].options
    return first is not None and first.index_range is not None


def require_coherent(instance: Instance, place: Place) -> None:
    if all(probe.optional for probe in instance.each_probe()):
        raise (place / "observe").error("the case observes nothing", "Observe more, or add a `forward`.")
    if "output" not in instance.observe and any(isinstance(step, Expect) for step in instance.steps):
        raise (place / "observe").error("`expect` needs the output", "Add `output` to `observe`.")
    if instance.compute and instance.dtype != "float32":
        raise (place / "compute").error("mixed precision keeps weights and inputs in float32", "Remove `dtype`.")
    _require_indices(instance, place)
    _require_placed(instance, place)
    if instance.drop_rate:
        _require_visible_draws(instance, place)


def _require_placed(instance: Instance, place: Place) -> None:
    nodes = list(instance.model.walk())
    for node in nodes:
        if node.options is None or node.options.feature is None:
            continue
        if node.options.stands_alone and len(nodes) > 1:
            raise node.place.error(f"`{node.kind}` must be the whole model", "Write it directly under `model`.")
        inside_residual = any(other.kind == "residual" and node in other.walk() for other in nodes)
        if node.options.stands_last and (nodes.index(node) < len(nodes) - 1 or inside_residual):
            raise node.place.error(f"no layer can take what `{node.kind}` returns", "Make it the last layer.")
        if instance.compute:
            raise (place / "compute").error(f"`{node.kind}` is not judged in mixed precision", "Remove `compute`.")
        for step in instance.steps:
            if isinstance(step, SecondDerivative) or (isinstance(step, Fit) and node.options.feature != "added_loss"):
                raise step.place.error(f"`{node.kind}` cannot take `{step.op}`", "Use `forward` and `backward`.")
    if instance.last_layer.is_sampler:
        if "output" not in instance.observe:
            raise (place / "observe").error("draws are judged by the output", "Add `output` to `observe`.")
        if [step.op for step in instance.steps] not in (["forward"], ["forward", "backward"]):
            raise (place / "steps").error("draws are taken once", "Write one `forward`, and one `backward` or none.")


def _require_indices(instance: Instance, place: Place) -> None:
    fed = [*instance.inputs, *(step.x for step in instance.steps if isinstance(step, Fit))]
    for position, layer in enumerate(node for node in instance.model.walk() if node.options is not None):
        if layer.options is None or (count := layer.options.index_range) is None:
            continue
        if position:
            raise layer.place.error(f"`{layer.kind}` takes indices, which no layer gives", "Make it the first layer.")
        for tensor in fed:
            values = tensor.array()
            if not ((values == np.floor(values)) & (values >= 0) & (values < count)).all():
                raise (place / "inputs" / tensor.name).error(
                    f"`{tensor.name}` must hold whole numbers from 0 to {count - 1}",
                    f"Write `integers: {{high: {count - 1}}}`, or give `values`.",
                )


def _require_visible_draws(instance: Instance, place: Place) -> None:
    """Which elements were dropped is read from the output, so nothing else may put zeros there or hide them."""
    for step in instance.steps:
        if not (step.training and isinstance(step, Forward | Fit | SecondDerivative)):
            continue
        applied = [node for node in instance.model.walk() if node.options is not None or node.kind == "residual"]
        if len(applied) > 1 or not isinstance(step, Forward):
            raise step.place.error(
                "dropout in training can be judged only in a `forward` of a model with no other layer",
                "Put `eval` before this step, or set the rate to 0.",
            )
        values = step.input.array()
        if not (np.isfinite(values) & (values != 0)).all() or step.input.grad == "accumulate":
            raise step.place.error(
                "dropout in training needs a finite input without zeros, whose gradient is not accumulated",
                f"Change `{step.input.name}`.",
            )
        if "output" not in instance.observe:
            raise (place / "observe").error("dropout in training needs the output", "Add `output` to `observe`.")
