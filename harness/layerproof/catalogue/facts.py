"""The traits of an instance, from which a finding's conditions are worked out."""

from collections import defaultdict

from layerproof.catalogue.instance import Instance
from layerproof.catalogue.matrix import label_of
from layerproof.catalogue.steps import Backward, Fit, Forward, SecondDerivative, Update


def facts_of(instance: Instance) -> dict[str, tuple[str, ...]]:
    """Each key and value read as "KEY is VALUE". The more telling keys come first."""
    facts: defaultdict[str, dict[str, None]] = defaultdict(dict)

    def note(key: str, value: object) -> None:
        if value is not None and value != ():
            facts[key][label_of(value)] = None

    for layer in instance.model.layers():
        assert layer.options is not None
        for key, value in vars(layer.options).items():
            note(f"`{key}`", value)
        for key, value in layer.options.facts(layer.input_shape).items():
            note(key, value)
    note("the dtype", f"mixed {instance.compute}" if instance.compute else instance.dtype)
    note("the rank", len(instance.model.input_shape))
    fed = [*instance.inputs, *(step.x for step in instance.steps if isinstance(step, Fit))]
    if all(tensor.grad == "none" for tensor in (*fed, *instance.weights)):
        note("`grad`", "none for every tensor")
    for tensor in (*fed, *instance.weights, *instance.placeholders):
        if tensor.grad != "none":
            note("`grad`", tensor.grad)
    if any(isinstance(step, Fit) and step.accumulate_steps > 1 for step in instance.steps):
        note("`grad`", "accumulate")
    for tensor in fed:
        note("the batch size", tensor.shape[0])
        note("the input's `grad`", tensor.grad)
    for step in instance.steps:
        if isinstance(step, Forward | Backward | Fit | SecondDerivative):
            note("the mode", "training" if step.training else "eval")
        if step.op not in ("train", "eval", "forward", "expect"):
            note(f"`{step.op}`", "used")
        if isinstance(step, Update | Fit):
            note("the optimizer", step.optimizer.kind)
            for key, value in step.optimizer.options:
                note(f"`{key}`", value)
    if not any(isinstance(step, Backward | Fit | SecondDerivative) for step in instance.steps):
        note("`backward`", "never called")
    uses = list(instance.model.walk())
    for node in uses:
        note(f"`{node.kind}`", "used")
        if not node.trainable:
            note("`trainable`", False)
    if len(set(uses)) < len(uses):
        note("a layer", "reused")
    if len(instance.observe) == 1:
        note("what is observed", f"the {min(instance.observe)} alone")
    return {key: tuple(values) for key, values in facts.items()}
