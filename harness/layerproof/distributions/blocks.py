"""Layers that hold a distribution: one that adds a loss while it runs, and one that returns the distribution."""

import math
from typing import Annotated, ClassVar

from layerproof.catalogue.instance import Instance
from layerproof.catalogue.model import Node
from layerproof.catalogue.tensors import STANDARD_NORMAL, Shape
from layerproof.catalogue.vocabulary import WeightSpec
from layerproof.distributions.location_scale import NormalDistribution
from layerproof.distributions.parameters import ParameterValues, require_plain_steps
from layerproof.documents.document import Place
from layerproof.documents.records import Finite, Invalid, about
from layerproof.reference.array import Noisy
from layerproof.reference.conventions import ConventionScope, declare_convention
from layerproof.reference.execution import Execution
from layerproof.reference.faults import fault
from layerproof.reference.layer import Call, Layer, require_rank
from layerproof.reference.operations import split

declare_convention(
    "distribution_output",
    "Can a model return a distribution?",
    {"runs": "a model may return a distribution", "refused": "a compiled model cannot return a distribution"},
    advice="Where it is refused, return the parameters from the compiled model and build the distribution outside it.",
    scope=ConventionScope(layers=("normal_head",)),
)


class GaussianBlock(Layer):
    """The input's last axis holds the means and then the logarithms of the standard deviations of a normal."""

    def output_shape(self, shape: Shape) -> Shape:
        require_rank(shape, 2)
        if shape[-1] % 2:
            raise Invalid(f"the last axis has the odd size {shape[-1]}", "Give a scale for each mean.")
        return (*shape[:-1], shape[-1] // 2)

    def weights(self, shape: Shape) -> dict[str, WeightSpec]:
        [name] = self.tensors
        return {name: WeightSpec(self.output_shape(shape)[-1:], STANDARD_NORMAL, trainable=False, operand=True)}

    def normal(self, x: Noisy) -> ParameterValues:
        loc, log_scale = split(x, 2)
        scale = log_scale.exp()
        # The block's own code squares it. Beyond the dtype's range, nothing is left to judge.
        scale.data[1:, 2 * abs(log_scale.exact) > -math.log(x.arithmetic.precision.tiny)] = math.nan
        return ParameterValues(loc=loc, scale=scale)


class LatentBlock(GaussianBlock):
    """The middle of a variational autoencoder. The input's last axis holds means, then logarithms of scales.

    The output is `mean + scale * noise`. It adds a loss: the KL divergence from the standard normal, summed over all
    elements. The sum of a forward pass's added losses is observed, and `backward` and `fit` differentiate it too.
    """

    kind: ClassVar = "latent"
    feature: ClassVar = "added_loss"
    tensors: ClassVar = {"noise": "operand: [half the last axis]"}

    strength: Annotated[Finite, about("Multiplies the added loss", gt=0)] = 1.0

    def forward(self, x: Noisy, call: Call) -> Noisy:
        p, standard = self.normal(x), ParameterValues(loc=x.constant(0.0), scale=x.constant(1.0))
        call.losses.append(self.strength * NormalDistribution().kl(p, standard).sum().reshape([1]))
        return p.loc + p.scale * call.inputs["noise"]

    def check_instance(self, instance: Instance, place: Place) -> None:
        require_plain_steps(self.kind, instance, place, trains=True)


class NormalHead(GaussianBlock):
    """A last layer that returns a normal distribution. The input's last axis holds means, then logarithms of scales.

    The output is what its caller then gets from `log_prob(value)`.
    """

    kind: ClassVar = "normal_head"
    feature: ClassVar = "distributions"
    tensors: ClassVar = {"value": "operand: [half the last axis]"}

    def forward(self, x: Noisy, call: Call) -> Noisy:
        call.convention("distribution_output", compiled=str(call.compiled).lower())
        return NormalDistribution().log_prob(self.normal(x), call.inputs["value"])

    def check_instance(self, instance: Instance, place: Place) -> None:
        nodes = list(instance.model.walk())
        node = next(node for node in nodes if node.options is self)
        inside_residual = any(other.kind == "residual" and node in other.walk() for other in nodes)
        if nodes.index(node) < len(nodes) - 1 or inside_residual:
            raise node.place.error(f"no layer can take what `{self.kind}` returns", "Make it the last layer.")
        require_plain_steps(self.kind, instance, place)


# Faults.

_LOSSES = ("added_loss",)


@fault("added_losses_pile_up", needs=_LOSSES, workaround="Clear the model's losses before each call.")
class LossesPileUp(Execution):
    """The losses of earlier calls are still there."""

    def forward(self, x: Noisy) -> Noisy:
        earlier, y = self.added, super().forward(x)
        if earlier is not None:
            self.add_loss(self.instance.model, earlier.detached())
        return y


@fault("added_loss_stale", needs=_LOSSES)
class LossStale(Execution):
    """Later calls report the first call's losses."""

    def forward(self, x: Noisy) -> Noisy:
        earlier, y = self.added, super().forward(x)
        self.added = self.added if earlier is None else earlier.detached()
        return y


@fault("only_last_added_loss", needs=_LOSSES)
class OnlyLastLoss(Execution):
    """Of the losses that one call adds, only the last is kept."""

    def add_loss(self, node: Node, loss: Noisy) -> None:
        self.added = loss


@fault("reused_block_loss_overwritten", needs=_LOSSES, workaround="Read a block's losses after each of its uses.")
class ReusedLossOverwritten(Execution):
    """A block that is used several times reports its last loss for each use."""

    def forward(self, x: Noisy) -> Noisy:
        self.uses: list[tuple[Node, Noisy]] = []
        y = super().forward(x)
        for node, _ in self.uses:
            super().add_loss(node, dict(self.uses)[node])
        return y

    def add_loss(self, node: Node, loss: Noisy) -> None:
        self.uses.append((node, loss))


@fault("added_loss_without_gradient", needs=_LOSSES)
class LossWithoutGradient(Execution):
    """No gradient flows from an added loss."""

    def add_loss(self, node: Node, loss: Noisy) -> None:
        super().add_loss(node, loss.detached())
