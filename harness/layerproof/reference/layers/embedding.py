"""A table of vectors."""

from typing import Annotated, ClassVar, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import model_validator

from layerproof.catalogue.tensors import Normal, Shape
from layerproof.catalogue.vocabulary import WeightSpec
from layerproof.documents.records import Count, Integer, Invalid, about
from layerproof.reference.array import Noisy
from layerproof.reference.faults import fault, wrong_option
from layerproof.reference.layer import Call, Layer


class Embedding(Layer):
    """Each index in the input picks a row of the table. It must be the first layer, and its input has no gradient."""

    kind: ClassVar = "embedding"
    framework_names: ClassVar = {
        "torch": "torch.nn.Embedding",
        "keras": "keras.layers.Embedding",
        "flax": "nnx.Embed",
        "mlx": "mlx.nn.Embedding",
        "mxnet": "gluon.nn.Embedding",
        "tfjs": "tf.layers.embedding",
        "onnxruntime": "Gather",
    }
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

    def learns_from(self, indices: np.typing.NDArray[np.intp]) -> np.typing.NDArray[np.bool_]:
        return np.asarray(indices != self.padding_index)


# Faults.


wrong_option("padding_row_trained", "the padding row gets a gradient", [Embedding], padding_index=None)


@fault("repeated_index_counted_once")
class RepeatedIndexCountedOnce(Embedding):
    """A row that is picked several times gets the gradient of the last pick only."""

    def learns_from(self, indices: NDArray[np.intp]) -> NDArray[np.bool_]:
        last = np.zeros(indices.size, bool)
        last[indices.size - 1 - np.unique(indices.ravel()[::-1], return_index=True)[1]] = True
        return super().learns_from(indices) & last.reshape(indices.shape)
