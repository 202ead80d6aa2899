"""What a case may leave out when its model is a distribution or a transformation: the input, and the steps."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from layerproof.catalogue.model import Node
from layerproof.catalogue.steps import split_step
from layerproof.catalogue.tensors import Tensor, TensorSpec
from layerproof.catalogue.vocabulary import LayerSpec
from layerproof.documents.document import Place
from layerproof.documents.records import Invalid


def implied_shapes(layer: LayerSpec, given: Mapping[str, TensorSpec]) -> dict[str, TensorSpec]:
    """`x` holds five points, or as many as its `values` fill."""
    x, (usual, *point) = given.get("x", TensorSpec()), layer.usual_shape
    if x.shape is None and x.file is None:
        count = max(len(x.values) // math.prod(point), 1) if x.values else usual
        x = x.model_copy(update={"shape": (count, *point)})
    return {**given, "x": x}


def fitted_inputs(
    model: Node, specs: Mapping[str, TensorSpec], inputs: Mapping[str, Tensor], steps: Sequence[Any], place: Place
) -> dict[str, Tensor]:
    """Those that are fed to the model: checked, or filled with points that it can take."""
    layer, fitted = model.options, {}
    assert layer is not None
    values = {name: tensor.array() for name, tensor in model.weights.items()}
    pairs = [split_step(step, place / "steps" / index) for index, step in enumerate(steps)]
    for name in inputs.keys() & {str(name) for op, name in pairs if op == "forward"}:
        tensor, here = inputs[name], place / "inputs" / name
        model.output_shape(tensor.shape, here)
        try:
            layer.check_effort(values, tensor.shape)
            if not specs[name].is_given:
                tensor = replace(tensor, source=layer.usual_input(values, tensor.shape))
            layer.check_input(tensor.array(), tensor.dtype)
        except Invalid as invalid:
            raise invalid.at(here) from None
        fitted[name] = tensor if layer.input_has_gradient else replace(tensor, grad="none", initial_grad=None)
    return fitted


def one_pass(model: Node, x: Tensor) -> tuple[Any, ...]:
    """Such a model has no modes."""
    differentiable = any(tensor.grad != "none" for tensor in (x, *model.weights.values()))
    return {"forward": "x"}, *["backward"] * differentiable
