"""Faults of gradient buffers, containers, saving and training, which any layer can suffer."""

import numpy as np

from layerproof.catalogue.dtypes import LARGEST
from layerproof.catalogue.model import Node
from layerproof.catalogue.steps import Derivative, Fit
from layerproof.catalogue.tensors import Tensor
from layerproof.reference.array import Noisy
from layerproof.reference.execution import Execution
from layerproof.reference.faults import fault
from layerproof.reference.layer import StateUpdate

_ADD_BY_HAND = "Let each backward overwrite the buffer, and add the gradients up yourself."
_SET_EACH_MODE = "Set the mode on every layer, not on the container alone."


@fault("gradient_overwritten", workaround=_ADD_BY_HAND, per_tensor=True)
class GradientOverwritten(Execution):
    """A gradient overwrites its buffer where it should be added."""

    def store(self, tensor: Tensor, gradient: Noisy, add: bool) -> None:
        self.buffers[tensor] = gradient


@fault("gradient_never_written", workaround=_ADD_BY_HAND, per_tensor=True)
class GradientNeverWritten(Execution):
    """A gradient is never written, so its buffer keeps what it held."""

    def store(self, tensor: Tensor, gradient: Noisy, add: bool) -> None:
        pass


@fault("gradient_buffer_zeroed", workaround=_ADD_BY_HAND, per_tensor=True)
class GradientBufferZeroed(Execution):
    """Backward sets a gradient buffer to zero."""

    def store(self, tensor: Tensor, gradient: Noisy, add: bool) -> None:
        self.buffers[tensor] = self.zeros(tensor)


@fault("gradient_accumulated", workaround="Clear the gradients before each backward.", per_tensor=True)
class GradientAccumulated(Execution):
    """A gradient is added to its buffer where it should overwrite it."""

    def store(self, tensor: Tensor, gradient: Noisy, add: bool) -> None:
        self.buffers[tensor] = self.buffer(tensor) + gradient


@fault("zero_grad_ignored")
class ZeroGradIgnored(Execution):
    """Clearing the gradients leaves a buffer as it was."""

    needs = ("zero_grad",)

    def zero_grad(self) -> None:
        pass


class _SomeUsesCount(Execution):
    """Of a reused layer's applications, those that `counts` rejects give its weights no gradient."""

    needs = ("reuse",)

    def counts(self, use: int, uses: int) -> bool:
        raise NotImplementedError

    def forward(self, x: Noisy) -> Noisy:
        self.uses: list[Node] = []
        return super().forward(x)

    def apply(self, node: Node, x: Noisy) -> Noisy:
        self.uses.append(node)
        return super().apply(node, x)

    def weights_of(self, node: Node) -> dict[str, Noisy]:
        weights = super().weights_of(node)
        if self.counts(self.uses.count(node), list(self.instance.model.walk()).count(node)):
            return weights
        return {name: weight.detached() for name, weight in weights.items()}


@fault("shared_gradient_counted_once")
class FirstUseCounts(_SomeUsesCount):
    """A weight used several times gets the gradient of one use only."""

    def counts(self, use: int, uses: int) -> bool:
        return use == 1


@fault("shared_gradient_counted_once")
class LastUseCounts(_SomeUsesCount):
    """A weight used several times gets the gradient of one use only."""

    def counts(self, use: int, uses: int) -> bool:
        return use == uses


class _ModeStopsAt(Execution):
    """Everything below the kinds of container in `needs` stays in training, as it started."""

    def mode_of(self, node: Node) -> bool:
        deaf = (parent for parent in self.instance.model.walk() if parent.kind in self.needs and parent is not node)
        return self.training or any(node in parent.walk() for parent in deaf)


for _kinds in (("sequential", "module", "residual"), ("sequential",), ("module", "residual")):

    @fault("mode_not_passed_to_children", workaround=_SET_EACH_MODE)
    class ModeNotPassed(_ModeStopsAt):
        """A container does not pass the mode on to its children."""

        needs = _kinds

    @fault("container_flag_unset", workaround="Read the mode from a layer, not from its container.")
    class ContainerFlagUnset(Execution):
        """A container passes the mode on but leaves its own flag unset."""

        needs = _kinds

        def flag_of(self, container: Node) -> bool:
            return self.training or container.kind in self.needs


@fault("skip_gradient_dropped")
class SkipGradientDropped(Execution):
    """No gradient flows along a residual block's skip connection."""

    needs = ("residual",)

    def skip(self, x: Noisy) -> Noisy:
        return x.detached()


@fault("bias_gradient_not_differentiable", workaround="Add the bias in a step of its own.")
class BiasGradientNotDifferentiable(Execution):
    """The gradient of a bias is treated as a constant when it is differentiated again."""

    needs = ("second_derivative",)

    def transform(self, step: Derivative, depth: int, results: list[Noisy], arguments: list[Noisy]) -> list[Noisy]:
        found = super().transform(step, depth, results, arguments)
        if depth:
            return found
        biases = [layer.weights.get(name) for layer in self.layers for name in ("beta", "bias")]
        pairs = zip(step.tensors, found, strict=True)
        return [gradient.detached() if tensor in biases else gradient for tensor, gradient in pairs]


@fault("upstream_not_differentiable")
class UpstreamNotDifferentiable(Execution):
    """The upstream gradient is treated as a constant when gradients are differentiated again."""

    needs = ("second_derivative",)

    def derivative(self, step: Derivative) -> list[Noisy]:
        by_tensors = super().derivative(step)[: len(step.tensors)]
        return [*by_tensors, *map(self.zeros, step.transforms[0].vectors)]


@fault("input_cast_to_half", workaround="Run this layer in float32.")
class InputCastToHalf(Execution):
    """Under mixed precision the input is cast to half precision first, where it overflows."""

    needs = ("mixed_precision",)

    def forward(self, x: Noisy) -> Noisy:
        fits = np.abs(x.exact) <= LARGEST[self.instance.precision]
        return super().forward(x + np.where(fits, 0.0, np.copysign(np.inf, x.exact)))


@fault("state_updated_twice")
class StateUpdatedTwice(Execution):
    """The running statistics move twice for each batch."""

    needs = ("state",)

    def update_state(self, node: Node, update: StateUpdate) -> None:
        super().update_state(node, update)
        super().update_state(node, update)


@fault("state_never_updated")
class StateNeverUpdated(Execution):
    """The running statistics never move."""

    needs = ("state",)

    def update_state(self, node: Node, update: StateUpdate) -> None:
        pass


@fault("state_lost_on_reload", workaround="Save and restore the running statistics yourself.")
class StateLostOnReload(Execution):
    """Saving and loading resets the running statistics."""

    needs = ("reload",)

    def reload(self) -> None:
        super().reload()
        for node, layer in self.layers.items():
            for name, spec in layer.weights(node.input_shape).items():
                if spec.present and not spec.trainable and spec.default is not None:
                    self.values[node.weights[name]] = Noisy.of(np.full(spec.shape, spec.default), self.arithmetic)


@fault("untrainable_lost_on_reload", workaround="Mark the layers as untrainable again after loading.")
class UntrainableLostOnReload(Execution):
    """Saving and loading makes untrainable layers train again."""

    needs = ("untrainable",)

    def reload(self) -> None:
        super().reload()
        freed = [tensor for node in self.untrainable for tensor in node.weights.values() if tensor.trainable]
        self.values.update({tensor: self.values[tensor].detached(track=True) for tensor in freed})
        self.trainable += sorted(freed, key=self.instance.weights.index)
        self.untrainable = set()


@fault("accumulated_steps_summed", workaround="Divide the learning rate by the number of accumulated batches.")
class AccumulatedStepsSummed(Execution):
    """Accumulated batches' gradients are summed, not averaged."""

    needs = ("fit",)

    def average(self, total: Noisy, batches: int) -> Noisy:
        return total


@fault("short_batch_dropped", workaround="Choose a batch size that divides the data.")
class ShortBatchDropped(Execution):
    """Training drops a short last batch."""

    needs = ("fit",)

    def batches(self, step: Fit) -> list[slice]:
        return [rows for rows in super().batches(step) if rows.stop <= step.x.shape[0]]
