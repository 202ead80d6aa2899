"""The ways in which added losses are known or likely to go wrong."""

from layerproof.catalogue.model import Node
from layerproof.reference.array import Noisy
from layerproof.reference.execution import Execution
from layerproof.reference.faults import fault


class _OfLosses(Execution):
    needs = ("added_loss",)


@fault("added_losses_pile_up", workaround="Clear the model's losses before each call.")
class LossesPileUp(_OfLosses):
    """The losses of earlier calls are still there."""

    def forward(self, x: Noisy) -> Noisy:
        earlier, y = self.added, super().forward(x)
        if earlier is not None:
            self.add_loss(self.instance.model, earlier.detached())
        return y


@fault("added_loss_stale")
class LossStale(_OfLosses):
    """Later calls report the first call's losses."""

    def forward(self, x: Noisy) -> Noisy:
        earlier, y = self.added, super().forward(x)
        self.added = self.added if earlier is None else earlier.detached()
        return y


@fault("only_last_added_loss")
class OnlyLastLoss(_OfLosses):
    """Of the losses that one call adds, only the last is kept."""

    def add_loss(self, node: Node, loss: Noisy) -> None:
        self.added = loss


@fault("reused_block_loss_overwritten", workaround="Read a block's losses after each of its uses.")
class ReusedLossOverwritten(_OfLosses):
    """A block that is used several times reports its last loss for each use."""

    def forward(self, x: Noisy) -> Noisy:
        self.uses: list[tuple[Node, Noisy]] = []
        y = super().forward(x)
        for node, _ in self.uses:
            super().add_loss(node, dict(self.uses)[node])
        return y

    def add_loss(self, node: Node, loss: Noisy) -> None:
        self.uses.append((node, loss))


@fault("added_loss_without_gradient")
class LossWithoutGradient(_OfLosses):
    """No gradient flows from an added loss."""

    def add_loss(self, node: Node, loss: Noisy) -> None:
        super().add_loss(node, loss.detached())
