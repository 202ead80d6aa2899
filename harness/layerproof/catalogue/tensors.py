"""Tensors: how a case describes them, and the numbers that follow from a description."""

import hashlib
import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Annotated, Any, Literal, Self

import numpy as np
from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from layerproof import limits
from layerproof.catalogue.dtypes import LARGEST_INTEGER, Array, Dtype, IntegralDtype, round_to
from layerproof.documents.document import Place
from layerproof.documents.records import Finite, Integer, Invalid, Number, Record, Text, about

Shape = tuple[int, ...]
_Size = Annotated[Integer, Field(ge=0)]
GradMode = Literal["overwrite", "accumulate", "none"]


class Normal(Record):
    mean: Finite = 0.0
    std: Annotated[Finite, Field(ge=0)] = 1.0


def _ordered(bounds: Any) -> Any:
    if bounds.low > bounds.high:
        raise Invalid("`low` is above `high`", "Swap them.")
    return bounds


class Uniform(Record):
    low: Finite = 0.0
    high: Finite = 1.0
    _check = model_validator(mode="after")(_ordered)


class Integers(Record):
    low: Annotated[Integer, Field(ge=-LARGEST_INTEGER)] = 0
    high: Annotated[Integer, Field(le=LARGEST_INTEGER)]  # included
    _check = model_validator(mode="after")(_ordered)

    def draw(self, shape: Shape) -> Array:
        draws = unit_samples(self.high - self.low, math.prod(shape)).reshape(shape)
        return self.low + np.floor(draws * (self.high - self.low + 1))


STANDARD_NORMAL = Normal.model_construct()  # one for all, as most tensors have it
Source = Normal | Uniform | float | Array


def _flatten(values: Any) -> Any:
    if not isinstance(values, list):
        return values
    return [number for item in values for number in (_flatten(item) if isinstance(item, list) else [item])]


class Contents(Record):
    """Where a tensor's numbers come from."""

    values: Annotated[tuple[Number, ...], BeforeValidator(_flatten)] | None = None
    constant: Number | None = None
    normal: Normal | None = None
    uniform: Uniform | None = None
    integers: Integers | None = None
    file: Text | None = None

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if len(given := self.sources) > 1:
            raise Invalid(f"`{given[0]}` and `{given[1]}` are both given", "Keep one of them.", given[1])
        return self

    @property
    def sources(self) -> list[str]:
        return [key for key in Contents.model_fields if getattr(self, key) is not None]


def expand_contents(value: Any) -> Any:
    """Return a tensor's description as a mapping. A number stands for `constant`, and a list for `values`."""
    return value if isinstance(value, dict) else {"values" if isinstance(value, list) else "constant": value}


def _checked(shape: Shape) -> Shape:
    if 0 in shape[1:]:
        raise Invalid("only the first axis, the batch, can have the size 0", "Make the others 1 or more.")
    return shape


class TensorSpec(Contents):
    shape: Annotated[tuple[_Size, ...], Field(max_length=limits.TENSOR_RANK), AfterValidator(_checked)] | None = None
    dtype: Annotated[Dtype | IntegralDtype | None, about("It follows from the tensor's use if left out")] = None
    among: Annotated[tuple[Number, ...], about("Values that replace the middles of as many equal parts")] = ()
    grad: GradMode | None = None
    initial_grad: Annotated[Contents, BeforeValidator(expand_contents)] | None = None

    @property
    def has_shape(self) -> bool:
        return self.shape is not None or self.file is not None

    @property
    def wants_gradient(self) -> bool:
        return self.grad not in (None, "none") or self.initial_grad is not None


@dataclass(frozen=True, eq=False)
class Tensor:
    name: str
    shape: Shape
    dtype: str
    source: Source
    grad: GradMode = "none"
    initial_grad: "Tensor | None" = None
    trainable: bool = True  # false for state, such as running statistics
    from_file: bool = False
    like: "Tensor | None" = None  # for a tangent or a cotangent, the weight whose layout it has

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @cached_property
    def seed(self) -> int:
        """It follows from the name and description alone, so moving a case or changing the target changes no number."""
        numbers = list(vars(self.source).items()) if isinstance(self.source, Normal | Uniform) else None
        return int.from_bytes(hashlib.sha256(repr((self.name, self.shape, numbers)).encode()).digest()[:4])

    def array(self) -> Array:
        """Return the values in float64, rounded to the dtype. They are shared, and so read-only."""
        if isinstance(self.source, Normal | Uniform):
            drawn = next(recent for most, recent in _RECENT if self.size <= most)
            return drawn(self.seed, self.source, self.shape, self.dtype)
        return self._given

    @cached_property
    def _given(self) -> Array:
        values = np.full(self.size, self.source) if isinstance(self.source, float) else np.asarray(self.source)
        return _finished(values, self.shape, self.dtype)


def _drawn(seed: int, source: Normal | Uniform, shape: Shape, dtype: str) -> Array:
    values = np.empty(math.prod(shape))
    for start in range(0, values.size, _BLOCK):
        part = values[start : start + _BLOCK]
        if isinstance(source, Uniform):
            part[:] = source.low + (source.high - source.low) * unit_samples(seed, part.size, start)
        else:
            first, second = unit_samples(seed, 2 * part.size, 2 * start).reshape(-1, 2).T
            part[:] = source.mean + source.std * np.sqrt(-2 * np.log(first)) * np.cos(2 * np.pi * second)
    return _finished(values, shape, dtype)


_BLOCK = 2**14  # elements that are drawn at a time, so that they stay in the processor's cache
# The instances of a matrix have mostly equal tensors. Keeping only recent ones, by size, bounds a long run's memory.
_RECENT = [(most, lru_cache(kept)(_drawn)) for most, kept in ((2**10, 2048), (2**20, 32), (math.inf, 4))]


def _finished(values: Array, shape: Shape, dtype: str) -> Array:
    rounded = round_to(values, dtype).reshape(shape)
    rounded.flags.writeable = False
    return rounded


def unit_samples(seed: int, count: int, start: int = 0) -> Array:
    """Return uniform random numbers in (0, 1): MurmurHash3's finalizer over a counter.

    NumPy's generators are not used because a repro script in any language must make the same data in a few lines.
    """
    bits = np.arange(start, start + count, dtype=np.uint32) * np.uint32(0x9E3779B1) + np.uint32(seed)
    bits = (bits ^ bits >> 16) * np.uint32(0x85EBCA6B)
    bits = (bits ^ bits >> 13) * np.uint32(0xC2B2AE35)
    return np.asarray(((bits ^ bits >> 16) + 0.5) / 2**32)


def require_size(shape: Shape, place: Place) -> None:
    if math.prod(shape) > limits.TENSOR_ELEMENTS:
        problem = f"the shape {list(shape)} has more than {limits.TENSOR_ELEMENTS:,} elements"
        raise place.error(problem, "Use a smaller tensor.")


def build_tensor(
    name: str, spec: TensorSpec, shape: Shape | None, fallback: Source, dtype: str, grad: GradMode, place: Place
) -> Tensor:
    """Build the tensor that `spec` describes. Its use may imply a `shape`; `fallback` and `grad` are defaults."""
    if shape is not None and spec.shape not in (None, shape):
        raise (place / "shape").error(f"`{name}` must have the shape {list(shape)}", "Leave `shape` out.")
    source, shape = _source(spec, spec.shape if shape is None else shape, fallback, place)
    grad = spec.grad or grad
    initial = None
    if given := spec.initial_grad:
        contents, _ = _source(given, shape, Normal(), place / "initial_grad")
        initial = Tensor(f"initial gradient of {name}", shape, dtype, contents, from_file=given.file is not None)
    initial = None if grad == "none" else initial
    tensor = Tensor(name, shape, dtype, source, grad, initial, from_file=spec.file is not None)
    if not (count := len(spec.among)):
        return tensor
    if count > tensor.size:
        raise (place / "among").error(f"`{name}` has fewer than {count} elements", "Give fewer values.")
    values = tensor.array().flatten()
    values[(2 * np.arange(count) + 1) * tensor.size // (2 * count)] = spec.among
    return replace(tensor, source=values.reshape(shape))


def require_dtype(tensor: Tensor, spec: TensorSpec, place: Place) -> None:
    """Refuse a `dtype` other than the one that the tensor's use implies, and values that it cannot hold."""
    if spec.dtype not in (None, tensor.dtype):
        remedy = "Remove `dtype` here. Floating-point tensors have the case's `dtype`; `compute` mixes precisions."
        raise (place / "dtype").error(f"`{tensor.name}` is {tensor.dtype} in this use", remedy)
    if tensor.dtype == "int64" and (np.abs(tensor.array()) > LARGEST_INTEGER).any():
        raise place.error(f"`{tensor.name}` holds an integer beyond {LARGEST_INTEGER:,}", "Use smaller ones.")


class Values(Mapping[str, Array]):
    """The values of named tensors, each computed only when it is read."""

    def __init__(self, tensors: Mapping[str, Tensor]) -> None:
        self._tensors = tensors

    def __getitem__(self, name: str) -> Array:
        return self._tensors[name].array()

    def __iter__(self) -> Iterator[str]:
        return iter(self._tensors)

    def __len__(self) -> int:
        return len(self._tensors)


def _source(contents: Contents, shape: Shape | None, fallback: Source, place: Place) -> tuple[Source, Shape]:
    if contents.file is not None:
        array = _read_npy(contents.file, place / "file")
        if shape not in (None, array.shape):
            problem = f"the file holds the shape {list(array.shape)}, not {list(shape or ())}"
            raise (place / "file").error(problem, "Make them agree.")
        return array, array.shape
    if shape is None:
        raise place.error("`shape` is missing", "Add it, as in `shape: [2, 3]`.")
    require_size(shape, place / "shape")
    if contents.values is not None:
        if (count := len(contents.values)) != math.prod(shape):
            problem = f"{count} values are given, and the shape {list(shape)} holds {math.prod(shape)}"
            raise (place / "values").error(problem, "Give one value for each element, or use `constant`.")
        return np.array(contents.values, dtype=np.float64), shape
    if contents.integers is not None:
        return contents.integers.draw(shape), shape
    if contents.constant is not None:
        return contents.constant, shape
    return contents.normal or contents.uniform or fallback, shape


def _read_npy(name: str, place: Place) -> Array:
    try:
        # Mapping the file reads its header only, and refuses pickled objects.
        array = np.lib.format.open_memmap(place.document.path.parent / name, mode="r")
    except Exception as error:  # a damaged header raises whatever NumPy's parser met
        reason = error.strerror if isinstance(error, OSError) else error
        remedy = "Name a numeric `.npy` file, relative to the case file."
        raise place.error(f"cannot read `{name}`: {reason}", remedy) from None
    if array.dtype.kind not in "fiub" or not array.size or array.ndim > limits.TENSOR_RANK:
        raise place.error(f"`{name}` holds no usable array of real numbers", "Save one with `numpy.save`.")
    require_size(array.shape, place)
    return np.array(array, dtype=np.float64, order="C")
