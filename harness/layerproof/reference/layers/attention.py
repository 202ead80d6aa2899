"""Scaled dot-product attention, alone and with its projections."""

import math
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal, Self

import numpy as np
from numpy.typing import NDArray

from layerproof.catalogue.dtypes import Array
from layerproof.catalogue.tensors import Normal, Shape
from layerproof.catalogue.vocabulary import WeightSpec
from layerproof.documents.records import Count, Finite, Invalid, about
from layerproof.reference.array import Noisy
from layerproof.reference.conventions import ConventionScope, declare_convention
from layerproof.reference.faults import fault, wrong_option
from layerproof.reference.layer import Call, Layer, mask_operand, names, require_elements, require_mask
from layerproof.reference.operations import log_sum_exp, softmax, unnormalized_softmax

_MASKS = "boolean operand, where true may be attended to: [batch, keys], [queries, keys] or [batch, queries, keys]"


declare_convention(
    "causal_alignment",
    "Where does a causal mask start when there are more keys than queries?",
    {"first": "the first query sees the first key only", "last": "the last query sees every key"},
    advice="With more keys than queries, pass an explicit mask instead of the causal flag.",
    scope=ConventionScope(layers=("attention", "multi_head_attention"), facts={"`causal`": ("true",)}),
)


class Attending(Layer):
    input_name: ClassVar = "query"
    varying_options: ClassVar = ("key_length",)

    key_length: Annotated[Count | None, about("The number of keys; that of the queries if left out")] = None
    causal: Annotated[bool, about("A query sees no key that comes after it")] = False
    mask: Annotated[
        Literal["none", "keys", "pairs", "full"],
        about("The operand `mask` marks each sample's keys, the pairs for all samples, or the pairs of each"),
    ] = "none"

    def key_count(self, shape: Shape) -> int:
        return self.key_length or shape[-2]

    def with_sizes(self, sizes: Mapping[str, int]) -> Self:
        """Return the layer with those of these options filled in that the case leaves out."""
        return self.model_copy(update={name: size for name, size in sizes.items() if getattr(self, name) is None})

    def mask_spec(self, shape: Shape) -> WeightSpec:
        require_elements("the scores", (*shape[:-1], getattr(self, "heads", 1), self.key_count(shape)))
        leading = {"keys": shape[:1], "pairs": shape[-2:-1]}.get(self.mask, (shape[0], shape[-2]))
        return mask_operand((*leading, self.key_count(shape)), present=self.mask != "none")

    def workload(self, shape: Shape) -> tuple[int, int]:
        return math.prod(shape[:-1]) * max(shape[-1], getattr(self, "heads", 1) * self.key_count(shape)), 1

    def check_constants(self, values: Mapping[str, Array], shape: Shape) -> None:
        if self.mask != "none":
            require_mask(values["mask"])
            if self.causal and not values["mask"][..., 0].all():
                raise Invalid("the first query would see no key", "Leave the first key unmasked.", "mask")

    def resolved(self, shape: Shape) -> dict[str, Any]:
        return {"key_length": self.key_count(shape)}

    def facts(self, shape: Shape) -> dict[str, str]:
        return {"the number of keys": "that of the queries" if self.key_count(shape) == shape[-2] else "its own"}

    def allowed(self, scores: Noisy, call: Call) -> NDArray[np.bool_]:
        """Return which keys each query may see, in a shape that broadcasts against [batch, heads, queries, keys]."""
        queries, keys = scores.shape[-2:]
        allowed = np.ones((queries, keys), bool)
        if self.causal:
            last = keys > queries and call.convention("causal_alignment") == "last"
            allowed = np.tril(allowed, keys - queries if last else 0)
        return (
            allowed if self.mask == "none" else allowed & self.broadcast_mask(call.inputs["mask"].exact == 1, queries)
        )

    def broadcast_mask(self, mask: NDArray[np.bool_], queries: int) -> NDArray[np.bool_]:
        return np.expand_dims(mask, {"keys": (1, 2), "pairs": (0, 1)}.get(self.mask, 1))

    def attend(self, query: Noisy, key: Noisy, value: Noisy, scale: float, call: Call) -> Noisy:
        """Return the attention of three tensors of [batch, heads, length, depth]."""
        scores = query.matmul(key.swap_last()) * scale
        if "score_bias" in call.inputs:
            scores = scores + call.inputs["score_bias"]
        return self.weighted_values(scores.where(self.allowed(scores, call), -np.inf), value)

    def weighted_values(self, scores: Noisy, value: Noisy) -> Noisy:
        """Return the values weighted by the softmax of the scores.

        It divides last, as fused kernels do. The two terms that cancel in the scores' gradient then round apart.
        """
        powers = unnormalized_softmax(scores, -1)
        return powers.matmul(value) / powers.sum(-1)


class Attention(Attending):
    """`softmax(scale * query @ key.T) @ value`. `query` is [batch, heads, queries, depth], or has no heads."""

    kind: ClassVar = "attention"
    framework_names: ClassVar = names(
        torch="torch.nn.functional.scaled_dot_product_attention",
        keras="keras.ops.dot_product_attention",
        flax="dot_product_attention",
        mlx="mlx.core.fast.scaled_dot_product_attention",
        onnx="Attention",
    )
    tensors: ClassVar = {
        "key": "operand with a gradient: [batch, key_heads, keys, depth]",
        "value": "operand with a gradient: [batch, key_heads, keys, value_depth]",
        "mask": _MASKS,
        "score_bias": "operand: [queries, keys]",
    }

    scale: Annotated[Finite | None, about("1 / sqrt(depth) if left out", gt=0)] = None
    key_heads: Annotated[Count | None, about("Each serves a run of neighbouring query heads; all if left out")] = None
    value_depth: Annotated[Count | None, about("That of the query if left out")] = None
    score_bias: Annotated[bool, about("Add the operand `score_bias` to the scaled scores")] = False

    def weights(self, shape: Shape) -> dict[str, WeightSpec]:
        if len(shape) not in (3, 4):
            raise Invalid(f"the query has the shape {list(shape)}", "Make it [batch, heads, queries, depth].")
        if (shape[1] if len(shape) == 4 else 1) % (self.key_heads or 1):
            raise Invalid("`key_heads` does not divide the query's heads", "Change it.", "key_heads")
        heads = (self.key_heads or shape[1],) if len(shape) == 4 else ()
        leading = (shape[0], *heads, self.key_count(shape))
        pairs = (shape[-2], self.key_count(shape))
        return {
            "key": WeightSpec((*leading, shape[-1]), Normal(), operand=True),
            "value": WeightSpec((*leading, self.value_depth or shape[-1]), Normal(), operand=True),
            "mask": self.mask_spec(shape),
            "score_bias": WeightSpec(pairs, Normal(), trainable=False, present=self.score_bias, operand=True),
        }

    def fitted_to(self, shape: Shape, operands: Mapping[str, Shape]) -> Self:
        sizes = {}
        for name in ("value", "key"):
            if len(fed := operands.get(name, ())) == len(shape):
                sizes["key_length"] = fed[-2]
                if len(fed) == 4 and fed[1] != shape[1]:
                    sizes["key_heads"] = fed[1]
                if name == "value" and fed[-1] != shape[-1]:
                    sizes["value_depth"] = fed[-1]
        return self.with_sizes(sizes)

    def output_shape(self, shape: Shape) -> Shape:
        return (*shape[:-1], self.value_depth or shape[-1])

    def forward(self, x: Noisy, call: Call) -> Noisy:
        query, key, value = (
            t.reshape([t.shape[0], -1, *t.shape[-2:]]) for t in (x, call.inputs["key"], call.inputs["value"])
        )
        if key.shape[1] < query.shape[1]:
            key, value = (t[:, self.head_of_each(query.shape[1], key.shape[1])] for t in (key, value))
        y = self.attend(query, key, value, self.scale or x.shape[-1] ** -0.5, call)
        return y.reshape(self.output_shape(x.shape))

    def head_of_each(self, heads: int, key_heads: int) -> NDArray[np.intp]:
        return np.arange(heads) // (heads // key_heads)


class MultiHeadAttention(Attending):
    """Projections of [batch, queries, features] attend in `heads` parts, whose outputs are joined and projected."""

    kind: ClassVar = "multi_head_attention"
    framework_names: ClassVar = names(
        "MultiHeadAttention", torch="MultiheadAttention", mxnet=None, tfjs=None, onnx=None
    )
    tensors: ClassVar = {
        **{f"{part}_kernel": "[features, features], inputs first" for part in ("query", "key", "value", "output")},
        **{f"{part}_bias": "[features]" for part in ("query", "key", "value", "output")},
        "memory": "operand with a gradient: [batch, keys, features]. With `key_length`, it is key and value",
        "mask": _MASKS,
    }

    heads: Annotated[Count, about("It must divide the number of features")]
    bias: Annotated[bool, about("Each projection has a bias")] = True

    def weights(self, shape: Shape) -> dict[str, WeightSpec]:
        if len(shape) != 3 or shape[-1] % self.heads:
            remedy = "Make it [batch, queries, a multiple of `heads` features]."
            raise Invalid(f"the input has the shape {list(shape)}", remedy)
        size = shape[-1]
        specs = {}
        for part in ("query", "key", "value", "output"):
            specs[f"{part}_kernel"] = WeightSpec((size, size), Normal(std=round(size**-0.5, 4)))
            specs[f"{part}_bias"] = WeightSpec((size,), Normal(std=0.5), present=self.bias)
        keys = (shape[0], self.key_count(shape), size)
        memory = WeightSpec(keys, Normal(), present=bool(self.key_length), operand=True)
        return {**specs, "memory": memory, "mask": self.mask_spec(shape)}

    def fitted_to(self, shape: Shape, operands: Mapping[str, Shape]) -> Self:
        memory = operands.get("memory", ())
        return self.with_sizes({"key_length": memory[1]}) if len(memory) == 3 else self

    def forward(self, x: Noisy, call: Call) -> Noisy:
        def projected(part: str, source: Noisy) -> Noisy:
            rows = source.reshape([-1, x.shape[-1]])
            return rows.matmul(call.weights[f"{part}_kernel"], call.weights.get(f"{part}_bias")).reshape(source.shape)

        memory = call.inputs.get("memory", x)
        depth = x.shape[-1] // self.heads
        query, key, value = (
            projected(part, source).reshape([x.shape[0], -1, self.heads, depth]).transpose([0, 2, 1, 3])
            for part, source in (("query", x), ("key", memory), ("value", memory))
        )
        y = self.attend(query, key, value, depth**-0.5, call)
        return projected("output", y.transpose([0, 2, 1, 3]).reshape(x.shape))


# Faults.

wrong_option("mask_ignored", "the mask is ignored", [Attending], mask="none")
wrong_option("causal_ignored", "the causal mask is not applied", [Attending], causal=False)
wrong_option("scale_ignored", "the scale stays at 1 / sqrt(depth)", [Attention], scale=None)


@fault("mask_batch_taken_for_queries", workaround="Give the mask an axis for the queries.")
class MaskBatchTakenForQueries(Attention):
    """A mask of each sample's keys is broadcast as if its rows stood for the queries."""

    def broadcast_mask(self, mask: NDArray[np.bool_], queries: int) -> NDArray[np.bool_]:
        return mask if self.mask == "keys" and len(mask) == queries else super().broadcast_mask(mask, queries)


@fault("key_heads_tiled")
class KeyHeadsTiled(Attention):
    """The key heads are assigned to the query heads round-robin, instead of in consecutive blocks."""

    def head_of_each(self, heads: int, key_heads: int) -> NDArray[np.intp]:
        return np.arange(heads) % key_heads


@fault("nan_taken_for_masked", workaround="Check the query for NaN before the layer.")
class NanTakenForMasked(Attention):
    """A query whose scores are all NaN is treated as fully masked, and gives zeros."""

    def weighted_values(self, scores: Noisy, value: Noisy) -> Noisy:
        sees_a_key = np.asarray(np.isfinite(scores.exact).any(-1, keepdims=True))
        return softmax(scores, -1).where(sees_a_key, 0.0).matmul(value)


_KEEP_SCORES_SMALL = "Keep the scores near zero, or use an unfused attention."


@fault("rounded_log_sum_exp", of=[Attending], workaround=_KEEP_SCORES_SMALL, weaker=True, recomputes=True)
class AttentionFromLogSumExp(Attending):
    """The softmax weights are recomputed as exp(score - logsumexp), which cancels when the scores are large."""

    def weighted_values(self, scores: Noisy, value: Noisy) -> Noisy:
        return (scores - log_sum_exp(scores, -1)).exp().matmul(value)
