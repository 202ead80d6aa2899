"""Linear maps without windows: a fully connected layer, a table of vectors, and flattening."""

import math
from typing import Annotated, ClassVar, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import model_validator

from layerproof.catalogue.tensors import Normal, Shape
from layerproof.catalogue.vocabulary import WeightSpec
from layerproof.documents.records import Count, Integer, Invalid, about
from layerproof.reference.array import Noisy
from layerproof.reference.faults import fault, wrong_option
from layerproof.reference.layer import Call, Layer, names, require_rank


class Dense(Layer):
    """`x @ kernel + bias`, over the last axis."""

    kind: ClassVar = "dense"
    framework_names: ClassVar = names("Linear", keras="Dense", mxnet="Dense", tfjs="dense", onnx=None)
    port_traits: ClassVar = ("linear",)
    tensors: ClassVar = {"kernel": "[inputs, units]", "bias": "[units]"}

    units: Annotated[Count, about("The size of the output's last axis")]
    bias: Annotated[bool, about("Add `bias`")] = True

    def weights(self, shape: Shape) -> dict[str, WeightSpec]:
        require_rank(shape, 2)
        return {
            "kernel": WeightSpec((shape[-1], self.units), Normal(std=round(shape[-1] ** -0.5, 4))),
            "bias": WeightSpec((self.units,), Normal(), present=self.bias),
        }

    def output_shape(self, shape: Shape) -> Shape:
        return (*shape[:-1], self.units)

    def forward(self, x: Noisy, call: Call) -> Noisy:
        rows = x.reshape([-1, x.shape[-1]])
        return rows.matmul(call.weights["kernel"], call.weights.get("bias")).reshape(self.output_shape(x.shape))


class Embedding(Layer):
    """Each index in the input picks a row of the table. It must be the first layer, and its input has no gradient."""

    kind: ClassVar = "embedding"
    framework_names: ClassVar = names("Embedding", flax="Embed", tfjs="embedding", onnx="Gather")
    tensors: ClassVar = {"table": "[rows, units]"}
    adds_gradients_in_dtype: ClassVar = True

    rows: Annotated[Count, about("The size of the vocabulary")]
    units: Annotated[Count, about("The length of each vector")]
    padding_index: Annotated[Integer | None, about("This row gets no gradient", ge=0)] = None

    @model_validator(mode="after")
    def _padding_is_a_row(self) -> Self:
        if self.padding_index is not None and self.padding_index >= self.rows:
            raise Invalid(f"the table has no row {self.padding_index}", "Name one below `rows`.", "padding_index")
        return self

    @property
    def index_range(self) -> int:
        return self.rows

    def weights(self, shape: Shape) -> dict[str, WeightSpec]:
        return {"table": WeightSpec((self.rows, self.units), Normal())}

    def output_shape(self, shape: Shape) -> Shape:
        return (*shape, self.units)

    def forward(self, x: Noisy, call: Call) -> Noisy:
        indices = x.exact.astype(np.intp)
        picked = call.weights["table"][indices]
        return picked.where(self.learns_from(indices)[..., np.newaxis], picked.detached())

    def learns_from(self, indices: NDArray[np.intp]) -> NDArray[np.bool_]:
        return np.asarray(indices != self.padding_index)


class Flatten(Layer):
    """All axes but the first become one, in row-major order."""

    kind: ClassVar = "flatten"
    framework_names: ClassVar = names("Flatten", flax=None, mlx="mlx.core.flatten", tfjs="flatten")
    port_traits: ClassVar = ("passive",)

    def output_shape(self, shape: Shape) -> Shape:
        require_rank(shape, 2)
        return (shape[0], math.prod(shape[1:]))

    def forward(self, x: Noisy, call: Call) -> Noisy:
        return x.reshape(self.output_shape(x.shape))


# Faults.


wrong_option("padding_row_trained", "the padding row gets a gradient", [Embedding], padding_index=None)


@fault("repeated_index_counted_once")
class RepeatedIndexCountedOnce(Embedding):
    """A row that is picked several times gets the gradient of the last pick only."""

    def learns_from(self, indices: NDArray[np.intp]) -> NDArray[np.bool_]:
        last = np.zeros(indices.size, bool)
        last[indices.size - 1 - np.unique(indices.ravel()[::-1], return_index=True)[1]] = True
        return super().learns_from(indices) & last.reshape(indices.shape)
