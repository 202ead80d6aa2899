"""Self-attention that keeps its keys and values from one forward pass to the next."""

from collections.abc import Mapping
from typing import Annotated, ClassVar

import numpy as np
from numpy.typing import NDArray

from layerproof.catalogue.dtypes import Array
from layerproof.catalogue.instance import Instance
from layerproof.catalogue.steps import Forward
from layerproof.catalogue.tensors import Shape
from layerproof.catalogue.vocabulary import WeightSpec
from layerproof.documents.document import Place
from layerproof.documents.records import Count, Invalid, about
from layerproof.reference.array import Noisy
from layerproof.reference.faults import fault
from layerproof.reference.layer import Call, Layer, names, require_elements
from layerproof.reference.layers.dense import kernel_spec
from layerproof.reference.operations import concatenate, softmax

_PROJECTIONS = ("query", "key", "value", "output")
_CACHES = ("key_cache", "value_cache")


class CachedAttention(Layer):
    """Causal `multi_head_attention` without biases. Each `forward` takes the next positions of one sequence.

    Together they give what one pass over the whole sequence gives. It must be the whole model, and has no gradients.
    """

    kind: ClassVar = "cached_attention"
    framework_names: ClassVar = names(flax="MultiHeadAttention", onnx="Attention")
    tensors: ClassVar = {
        **{f"{part}_kernel": "[features, features], inputs first" for part in _PROJECTIONS},
        **dict.fromkeys(_CACHES, "state: [batch, heads, slots, features / heads], zeros at the start"),
    }

    heads: Annotated[Count, about("It must divide the number of features")]
    slots: Annotated[Count, about("The cache's fixed length")] = 16
    prefill: Annotated[
        Count | None, about("The positions in the first `forward`, if all later ones have another number")
    ] = None

    def weights(self, shape: Shape) -> dict[str, WeightSpec]:
        if len(shape) != 3 or shape[-1] % self.heads:
            remedy = "Make it [batch, positions, a multiple of `heads` features]."
            raise Invalid(f"the input has the shape {list(shape)}", remedy)
        batch, length, size = shape
        require_elements("the scores", (batch, self.heads, length, self.slots))
        cache = WeightSpec((batch, self.heads, self.slots, size // self.heads), 0.0, 0.0, trainable=False)
        return {f"{part}_kernel": kernel_spec(size, size) for part in _PROJECTIONS} | dict.fromkeys(_CACHES, cache)

    def workload(self, shape: Shape) -> tuple[int, int]:
        return shape[0] * self.slots * max(shape[2], self.heads * shape[1]), 1

    def check_weights(self, values: Mapping[str, Array], dtype: str) -> None:
        for name in _CACHES:
            if values[name].any():
                raise Invalid("a cache starts empty", "Fill it by a `forward`.", name)

    def check_instance(self, instance: Instance, place: Place) -> None:
        if instance.model.children:
            raise (place / "model").error("`cached_attention` must be the whole model", "Write it under `model`.")
        if any(step.op not in ("train", "eval", "compile", "forward") for step in instance.steps):
            raise (place / "steps").error("a cache serves inference", "Write only modes and `forward` steps.")
        first, *later = (step.feed.first.shape[1] for step in instance.steps if isinstance(step, Forward))
        if self.prefill not in (None, first) or len(set(later if self.prefill else [first, *later])) > 1:
            remedy = "Give the first one's number as `prefill`, and feed equally many in the others."
            raise (place / "steps").error(f"the steps feed {[first, *later]} positions", remedy)
        if first + sum(later) > self.slots:
            raise (place / "steps").error(f"the cache holds only {self.slots} positions", "Give it more `slots`.")

    def forward(self, x: Noisy, call: Call) -> Noisy:
        batch, length, size = x.shape
        depth = size // self.heads
        query, key, value = (
            x.matmul(call.weights[f"{part}_kernel"]).reshape([batch, length, self.heads, depth]).transpose([0, 2, 1, 3])
            for part in ("query", "key", "value")
        )
        start = self.start(length, call)
        keys = _written(call.weights["key_cache"], key, start)
        values = _written(call.weights["value_cache"], value, start)
        call.update_state(lambda _: {"key_cache": keys, "value_cache": values})
        scores = (query.matmul(keys.swap_last()) * depth**-0.5).where(self.allowed(start, length), -np.inf)
        y = softmax(scores, -1).matmul(values)
        return y.transpose([0, 2, 1, 3]).reshape(x.shape).matmul(call.weights["output_kernel"])

    def start(self, length: int, call: Call) -> int:
        """Return the number of positions that earlier calls have written."""
        if not call.earlier_updates:
            return 0
        return (self.prefill or length) + (call.earlier_updates - 1) * length

    def allowed(self, start: int, length: int) -> NDArray[np.bool_]:
        """Return which slots each query may see."""
        return np.tri(length, self.slots, start, dtype=bool)


def _written(cache: Noisy, new: Noisy, start: int) -> Noisy:
    return concatenate([cache[:, :, :start], new, cache[:, :, start + new.shape[2] :]], 2)


# Faults.


@fault("cache_overwritten", workaround="Pass the position at which each call writes.")
class CacheOverwritten(CachedAttention):
    """Each call writes to the cache's first slots, as if it were the first."""

    def start(self, length: int, call: Call) -> int:
        return 0


@fault("cache_offset_ignored")
class QueriesCountFromZero(CachedAttention):
    def allowed(self, start: int, length: int) -> NDArray[np.bool_]:
        return super().allowed(0, length)


@fault("unwritten_slots_attended")
class UnwrittenSlotsSeen(CachedAttention):
    def allowed(self, start: int, length: int) -> NDArray[np.bool_]:
        return super().allowed(start, length) | (np.arange(self.slots) >= start + length)
