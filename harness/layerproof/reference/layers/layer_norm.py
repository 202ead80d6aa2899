"""Layer normalization, and its root-mean-square form."""

from typing import Annotated, Any, ClassVar, Literal

from layerproof.catalogue.tensors import Shape
from layerproof.catalogue.vocabulary import WeightSpec
from layerproof.documents.records import Integer, Invalid, about
from layerproof.reference.array import Noisy
from layerproof.reference.layer import Call, OneOrMore, require_axis, require_rank
from layerproof.reference.layers.standardizing import Standardizing


class LayerNorm(Standardizing):
    """Each position is normalized over `axes`."""

    kind: ClassVar = "layer_norm"
    hints: ClassVar = {**Standardizing.hints, "axis": "Write `axes`."}
    tensors: ClassVar = dict.fromkeys(("gamma", "beta"), "the sizes of `axes`, in the input's order")
    adds_gradients_in_dtype: ClassVar = True

    axes: Annotated[OneOrMore[Integer], about("The axes over which statistics are taken")] = (-1,)

    def ordered_axes(self, rank: int) -> list[int]:
        return sorted(axis % rank for axis in self.axes)

    def weights(self, shape: Shape) -> dict[str, WeightSpec]:
        require_rank(shape, 2)
        for axis in self.axes:
            require_axis(shape, axis, "axes")
        axes = self.ordered_axes(len(shape))
        if len(set(axes)) < len(axes) or 0 in axes:
            raise Invalid("`axes` names an axis twice, or the batch's", "Name each once, and leave out 0.", "axes")
        return self.affine_weights(tuple(shape[axis] for axis in axes))

    def resolved(self, shape: Shape) -> dict[str, Any]:
        """In the input's order, each as it is spelled."""
        return {"axes": sorted(self.axes, key=lambda axis: axis % len(shape))}

    def facts(self, shape: Shape) -> dict[str, str]:
        trailing = self.ordered_axes(len(shape))[0] == len(shape) - len(self.axes)
        return {"the normalized part": "the trailing axes" if trailing else "not the trailing axes"}

    def forward(self, x: Noisy, call: Call) -> Noisy:
        return self.affine(self.normalize(x, *self.moments(x)), call.weights)

    def pooled_axes(self, x: Noisy) -> list[int]:
        return self.ordered_axes(x.ndim)

    def laid_out(self, weight: Noisy, x: Noisy) -> Noisy:
        return weight.reshape([size if axis in self.pooled_axes(x) else 1 for axis, size in enumerate(x.shape)])


class RmsNorm(LayerNorm):
    """Each position is divided by its root mean square over `axes`. No mean is subtracted."""

    kind: ClassVar = "rms_norm"
    adds_gradients_in_dtype: ClassVar = False

    center: Annotated[bool, about("Add `beta`")] = False
    via: Annotated[
        Literal["rms_norm", "layer_norm"],
        about("`layer_norm` reaches it through a switch of that layer, such as Keras's `rms_scaling`"),
    ] = "rms_norm"

    def moments(self, x: Noisy) -> tuple[Noisy, Noisy]:
        return x.constant(0.0), (x * x).mean(self.pooled_axes(x))
