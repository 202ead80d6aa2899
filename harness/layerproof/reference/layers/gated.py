"""The gated feed-forward blocks of transformers, and mixtures of them with their routing."""

import math
from typing import Annotated, ClassVar, Literal, Self

import numpy as np
from pydantic import model_validator

from layerproof.catalogue.tensors import Normal, Shape
from layerproof.catalogue.vocabulary import WeightSpec
from layerproof.documents.records import Count, Integer, Invalid, about
from layerproof.reference.array import Noisy
from layerproof.reference.faults import fault, wrong_option
from layerproof.reference.layer import Call, Layer, names, require_axis, require_elements, require_rank
from layerproof.reference.layers.activations import Gelu, Silu
from layerproof.reference.layers.dense import kernel_spec, with_magnified_noise
from layerproof.reference.operations import move_axis, sigmoid, softmax, split


def _projections(features: int, hidden: int, *leading: int) -> dict[str, WeightSpec]:
    return {
        "gate_kernel": kernel_spec(*leading, features, hidden),
        "up_kernel": kernel_spec(*leading, features, hidden),
        "down_kernel": kernel_spec(*leading, hidden, features),
    }


class Gated(Layer):
    tensors: ClassVar = {
        "up": "operand with a gradient: the input's shape",
        **dict.fromkeys(("gate_kernel", "up_kernel"), "[features, hidden]"),
        "down_kernel": "[hidden, features]",
    }

    layout: Annotated[
        Literal["halves", "interleaved", "separate"],
        about("The gate is the last axis's first half, its even features, or the whole input beside the operand `up`"),
    ] = "halves"
    hidden: Annotated[
        Count | None,
        about("Make it a whole MLP: gate and up are projections of this size, and the result is projected back"),
    ] = None

    def weights(self, shape: Shape) -> dict[str, WeightSpec]:
        require_rank(shape, 2)
        if self.hidden and self.layout != "halves":
            raise Invalid("with `hidden`, gate and up are two projections", "Remove `layout`.", "layout")
        if self.hidden:
            require_elements("the hidden values", (*shape[:-1], self.hidden))
            return _projections(shape[-1], self.hidden)
        if self.layout != "separate" and shape[-1] % 2:
            raise Invalid(f"{shape[-1]} features do not split into gate and up", "Make their number even.")
        return {"up": WeightSpec(shape, Normal(), present=self.layout == "separate", operand=True)}

    def output_shape(self, shape: Shape) -> Shape:
        return shape if self.hidden or self.layout == "separate" else (*shape[:-1], shape[-1] // 2)

    def forward(self, x: Noisy, call: Call) -> Noisy:
        gate, up = self.gate_and_up(x, call)
        y = self.activation(gate, call) * up
        return y.matmul(call.weights["down_kernel"]) if self.hidden else y

    def gate_and_up(self, x: Noisy, call: Call) -> list[Noisy]:
        if self.hidden:
            return [x.matmul(call.weights["gate_kernel"]), x.matmul(call.weights["up_kernel"])]
        if self.layout == "separate":
            return [x, call.inputs["up"]]
        return split(x, 2) if self.layout == "halves" else [x[..., ::2], x[..., 1::2]]

    def activation(self, gate: Noisy, call: Call) -> Noisy:
        raise NotImplementedError


class SwiGlu(Gated):
    """`silu(gate) * up`."""

    kind: ClassVar = "swiglu"
    framework_names: ClassVar = names(flax="nnx.silu(gate) * up", mlx="mlx.nn.silu(gate) * up")

    def activation(self, gate: Noisy, call: Call) -> Noisy:
        return Silu().forward(gate, call)


class GeGlu(Gated):
    """`gelu(gate) * up`."""

    kind: ClassVar = "geglu"
    framework_names: ClassVar = names(flax="nnx.gelu(gate) * up", mlx="mlx.nn.gelu(gate) * up")
    option_titles: ClassVar = Gelu.option_titles

    form: Annotated[Literal["erf", "tanh"], about("The exact GELU, or its approximation by tanh")] = "erf"

    def activation(self, gate: Noisy, call: Call) -> Noisy:
        return Gelu(form=self.form).forward(gate, call)


class Glu(Layer):
    """The first half of `axis` times the sigmoid of the second."""

    kind: ClassVar = "glu"
    framework_names: ClassVar = names(torch="GLU", keras="keras.activations.glu", flax="glu", mlx="GLU")

    axis: Annotated[Integer, about("The axis that is halved")] = -1

    def output_shape(self, shape: Shape) -> Shape:
        require_axis(shape, self.axis)
        axis = self.axis % len(shape)
        if axis == 0 or shape[axis] % 2:
            raise Invalid(f"axis {self.axis} cannot be halved", "Name one of even size, and not the batch's.", "axis")
        return (*shape[:axis], shape[axis] // 2, *shape[axis + 1 :])

    def forward(self, x: Noisy, call: Call) -> Noisy:
        up, gate = split(x, 2, self.axis)
        return up * sigmoid(gate)


class Routing(Layer):
    tensors: ClassVar = {"router_kernel": "[features, experts]", "choice_bias": "operand: [experts]"}

    experts: Annotated[Count, about("Their number")]
    top_k: Annotated[Count, about("Each token goes to this many, those with the highest scores")]
    scores: Annotated[Literal["softmax", "sigmoid"], about("What makes scores of `x @ router_kernel`")] = "softmax"
    renormalize: Annotated[bool, about("Divide the chosen scores by their sum")] = True
    choice_bias: Annotated[bool, about("Add the operand `choice_bias` to the scores, for the choice only")] = False

    @model_validator(mode="after")
    def _has_enough_experts(self) -> Self:
        if self.top_k > self.experts:
            raise Invalid(f"there are only {self.experts} experts", "Choose no more than that.", "top_k")
        return self

    def weights(self, shape: Shape) -> dict[str, WeightSpec]:
        require_rank(shape, 2)
        bias = WeightSpec((self.experts,), Normal(std=0.5), trainable=False, present=self.choice_bias, operand=True)
        return {"router_kernel": kernel_spec(shape[-1], self.experts), "choice_bias": bias}

    def routing_weights(self, x: Noisy, call: Call) -> Noisy:
        logits = x.matmul(call.weights["router_kernel"])
        scores = softmax(logits, -1) if self.scores == "softmax" else sigmoid(logits)
        biased = scores + call.inputs["choice_bias"] if self.choice_bias else scores
        ranks = np.argsort(np.argsort(-with_magnified_noise(biased), kind="stable"))
        chosen = self.gating(scores, biased) * Noisy((ranks < self.top_k).astype(np.float64), x.arithmetic)
        return chosen / chosen.sum(-1) if self.renormalize else chosen

    def gating(self, scores: Noisy, biased: Noisy) -> Noisy:
        """Return what weights the chosen experts."""
        return scores


class ExpertRouting(Routing):
    """Each token's weight for each expert, on the last axis. It is zero for those that are not chosen."""

    kind: ClassVar = "expert_routing"

    def output_shape(self, shape: Shape) -> Shape:
        return (*shape[:-1], self.experts)

    def forward(self, x: Noisy, call: Call) -> Noisy:
        return self.routing_weights(x, call)


class MixtureOfExperts(Routing):
    """The sum of the chosen experts, each a `swiglu` MLP, weighted as by `expert_routing`."""

    kind: ClassVar = "mixture_of_experts"
    framework_names: ClassVar = names(flax="jax.lax.ragged_dot", mlx="mlx.core.gather_mm", onnx="com.microsoft.MoE")
    tensors: ClassVar = {
        **Routing.tensors,
        **dict.fromkeys(("gate_kernel", "up_kernel"), "[experts, features, hidden]"),
        "down_kernel": "[experts, hidden, features]",
    }

    hidden: Annotated[Count, about("The size of each expert's projections")]

    def weights(self, shape: Shape) -> dict[str, WeightSpec]:
        require_elements("the experts' values", (self.experts, *shape[:-1], max(self.hidden, shape[-1])))
        return super().weights(shape) | _projections(shape[-1], self.hidden, self.experts)

    def workload(self, shape: Shape) -> tuple[int, int]:
        return self.experts * math.prod(shape[:-1]) * max(self.hidden, shape[-1]), 1

    def forward(self, x: Noisy, call: Call) -> Noisy:
        tokens = x.reshape([-1, x.shape[-1]])
        weights = move_axis(self.routing_weights(tokens, call), -1, 0).reshape([self.experts, -1, 1])
        return (SwiGlu(hidden=self.hidden).forward(tokens, call) * weights).sum(0).reshape(x.shape)


# Faults.

for _form in ("erf", "tanh"):
    wrong_option("other_gelu_form", "GELU is computed in its other form", [GeGlu], form=_form)
for _renormalize in (False, True):
    wrong_option(
        "other_renormalization",
        "the chosen scores are renormalized, or not, against the option",
        [Routing],
        renormalize=_renormalize,
    )
wrong_option("softmax_for_sigmoid_scores", "the experts' scores come from a softmax", [Routing], scores="softmax")
wrong_option("choice_bias_ignored", "the experts are chosen without their bias", [Routing], choice_bias=False)


@fault("gate_and_up_swapped", of=[Gated], workaround="Swap the two projections' weights.")
class GateAndUpSwapped(Gated):
    """The activation is applied to the other of the two factors."""

    def gate_and_up(self, x: Noisy, call: Call) -> list[Noisy]:
        return super().gate_and_up(x, call)[::-1]


@fault("other_gate_layout", of=[Gated], workaround="Permute the columns of the projection before it.")
class OtherGateLayout(Gated):
    """Gate and up are split the other way, interleaved or by halves."""

    def gate_and_up(self, x: Noisy, call: Call) -> list[Noisy]:
        other = {"halves": "interleaved", "interleaved": "halves"}.get(self.layout, self.layout)
        return Gated.gate_and_up(self.model_copy(update={"layout": other}), x, call)


@fault("choice_bias_in_weights", of=[Routing])
class ChoiceBiasInWeights(Routing):
    """The bias that should only choose the experts also weights them."""

    def gating(self, scores: Noisy, biased: Noisy) -> Noisy:
        return biased


@fault("router_without_gradient", of=[Routing])
class RouterWithoutGradient(Routing):
    """No gradient passes through the experts' weights."""

    def gating(self, scores: Noisy, biased: Noisy) -> Noisy:
        return scores.detached()
