"""What a layer of the reference is, and what it may ask of the run around it."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, ClassVar, Literal, TypeVar

import numpy as np
from pydantic import BeforeValidator, Field

from layerproof import limits
from layerproof.catalogue.dtypes import Array
from layerproof.catalogue.instance import Instance
from layerproof.catalogue.model import CONTAINERS
from layerproof.catalogue.tensors import Shape, unit_samples
from layerproof.catalogue.vocabulary import LayerSpec, WeightSpec
from layerproof.documents.records import Invalid, about
from layerproof.reference.array import Noisy
from layerproof.reference.comparison import BY_VALUE, Comparison, Mask
from layerproof.reference.conventions import Refused, Rule
from layerproof.reference.initializers import INITIALIZED
from layerproof.reference.plugins import Registry, may_register

Weights = Mapping[str, Noisy]
Outputs = Noisy | Mapping[str, Noisy]
StateUpdate = Callable[[Weights], Weights]
# What `compare` must know of a kind. `port/kinds.py` says what each one means.
_PortFamily = Literal["activation", "softmax", "norm", "pool", "linear", "recurrent", "passive"]
PortTrait = Literal[_PortFamily, "windowed", "maximum", "exact_gradient", "mode_dependent"]
# For `names`: each keyword's target, and the module that holds most of its layers.
_FRAMEWORKS = {
    "torch": ("torch", "torch.nn."),
    "keras": ("keras", "keras.layers."),
    "flax": ("flax", "nnx."),
    "mlx": ("mlx", "mlx.nn."),
    "mxnet": ("mxnet", "gluon.nn."),
    "tfjs": ("tfjs", "tf.layers."),
    "onnx": ("onnxruntime", ""),
}


def _as_list(value: Any) -> Any:
    if value in ([], ()):
        raise Invalid("the list is empty", "Give a number, or one for each axis.")
    return value if isinstance(value, list | tuple) else [value]


def _channel_axis(value: Any) -> int:
    if str(value) not in ("1", "-1"):
        raise Invalid(f"`axis` cannot be {value!r:.60}", "Write 1 for channels first, or -1 for channels last.")
    return int(value)


Item = TypeVar("Item")
OneOrMore = Annotated[tuple[Item, ...], BeforeValidator(_as_list), Field(json_schema_extra={"one_or_more": True})]
ChannelAxis = Annotated[Literal[1, -1], BeforeValidator(_channel_axis), about("1 for channels first, -1 for last")]


@dataclass
class Call:
    """One application of a layer."""

    weights: Weights  # all that the layer holds
    training: bool
    rule: Callable[[str, Mapping[str, object]], Rule]
    trainable: bool = True  # false if the layer, or a container around it, is marked so
    earlier_updates: int = 0  # how often this layer's state has moved before
    inputs: Mapping[str, Noisy] = field(default_factory=dict)  # those after the first, whether held or fed
    updates: list[StateUpdate] = field(default_factory=list)
    compiled: bool = False
    samples: Array | None = None  # the target's own, for a layer that samples
    losses: list[Noisy] = field(default_factory=list)  # for the layer to add to
    undefined: Mask | None = None  # for the layer to set: where any output is right

    def convention(self, name: str, **facts: object) -> str:
        """Return the choice in force, or raise `Refused` if that choice is to refuse."""
        rule = self.rule(name, facts)
        if rule.choice == "refused":
            raise Refused(rule)
        return rule.choice

    def update_state(self, update: StateUpdate) -> None:
        """Schedule `update`, which maps the layer's weights to those that change. The run decides when to apply it."""
        self.updates.append(update)


class Layer(LayerSpec):
    """Options as fields, weights in `weights`, and the formula in `forward`, written once and forward only.

    A subclass that sets `kind` registers itself in `LAYERS`.
    """

    kind: ClassVar[str]
    # An infinity must reach all that shares its statistics, as NaN or as infinity, depending on the algorithm.
    pools_statistics: ClassVar[bool] = False
    # Common kernels add up its weights' gradients in the dtype, row by row, with no wider accumulator.
    adds_gradients_in_dtype: ClassVar[bool] = False
    exempt_faults: ClassVar[tuple[str, ...]] = ()  # the faults of its bases that it cannot have, by name

    # For those who port a model. All are optional.
    framework_names: ClassVar[dict[str, str]] = {}  # by target, the layer or function that its adapter calls
    port_traits: ClassVar[tuple[PortTrait, ...]] = ()
    option_titles: ClassVar[dict[str, str]] = {}  # by option, the title of `compare`'s finding that it differs
    # By the id of a case that measures a default: what to do, where "set the option to {value}" would mislead.
    default_advice: ClassVar[dict[str, str]] = {}

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if "kind" not in vars(cls) or not may_register(cls.__module__):
            return
        if cls.kind in (*CONTAINERS, "reuse"):
            raise ValueError(f"the kind `{cls.kind}` is reserved for the structure of a model")
        LAYERS.add(cls.kind, cls, f"{cls.__module__}.{cls.__qualname__}")

    def forward(self, x: Noisy, call: Call) -> Outputs:
        """Return the output, or each output by name. `x` is the first input, and `call.inputs` holds the others."""
        raise NotImplementedError

    @property
    def comparison(self) -> Comparison:
        """How its outputs, and what follows from them, are compared."""
        return BY_VALUE


LAYERS: Registry[type[Layer]] = Registry("layer")  # by kind


def comparison_of(instance: Instance) -> Comparison:
    """Return the comparison that a layer of the model declares. Such a layer limits what may stand beside it."""
    if instance.fresh:
        return INITIALIZED
    for node in instance.model.layers():
        if isinstance(node.options, Layer) and (comparison := node.options.comparison) is not BY_VALUE:
            return comparison
    return BY_VALUE


def names(usual: str | None = None, **by_framework: str | None) -> dict[str, str]:
    """Return a built-in layer's `framework_names`. A name without a dot lies in its framework's module of layers.

    Args:
        usual: Its name in each framework that is not given.
        by_framework: Its name in one framework, or None if that has no such layer.
    """
    given = dict.fromkeys(_FRAMEWORKS, usual) | by_framework
    found = [(*_FRAMEWORKS[framework], name) for framework, name in given.items() if name]
    return {target: name if "." in name else module + name for target, module, name in found}


def mask_operand(shape: Shape, *, present: bool) -> WeightSpec:
    """Return a mask's description. By default about two in three are true, and along the last axis the first."""
    if not present:
        return WeightSpec(shape, 0.0, trainable=False, present=False, operand=True, dtype="bool")
    mask = (unit_samples(1, math.prod(shape)) < 2 / 3).astype(np.float64)
    mask[:: shape[-1]] = 1
    return WeightSpec(shape, mask, trainable=False, operand=True, dtype="bool")


def require_mask(mask: Array) -> None:
    """Refuse a row that is masked whole. Frameworks disagree on it, and none of them is wrong."""
    if not np.isin(mask, (0, 1)).all() or not mask.any(axis=-1).all():
        raise Invalid("`mask` must hold ones and zeros, and leave something to count", "Correct it.", "mask")


def require_elements(what: str, shape: Shape) -> None:
    """Refuse an intermediate array that is too large."""
    if math.prod(shape) > limits.TENSOR_ELEMENTS:
        raise Invalid(f"{what} hold more than {limits.TENSOR_ELEMENTS:,} elements", "Use smaller sizes.")


def require_rank(shape: Shape, least: int) -> None:
    """Refuse an input with fewer than `least` axes."""
    if len(shape) < least:
        raise Invalid(f"this layer needs an input of rank {least} or more, and gets {list(shape)}", "Add an axis.")


def require_axis(shape: Shape, axis: int, key: str = "axis") -> None:
    """Refuse an `axis` that the input lacks. `key` is the option that names it."""
    if not -len(shape) <= axis < len(shape):
        remedy = f"Use an axis from {-len(shape)} to {len(shape) - 1}."
        raise Invalid(f"the input of shape {list(shape)} has no axis {axis}", remedy, key)


def axis_fact(shape: Shape, axis: int) -> str:
    """Return the value of a fact that says whether `axis` is the last."""
    return "the last" if axis % len(shape) == len(shape) - 1 else "not the last"
