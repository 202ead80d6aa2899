"""The ways in which activations and dropout are known or likely to go wrong."""

import numpy as np

from layerproof.catalogue.dtypes import LARGEST
from layerproof.reference.arithmetic import PRECISIONS
from layerproof.reference.array import Noisy
from layerproof.reference.faults import fault, wrong_option
from layerproof.reference.layer import Call
from layerproof.reference.layers.activations import AlongAxis, Gelu, LogSoftmax, Relu, Sigmoid, Softmax
from layerproof.reference.layers.dropout import Dropout

for _form in ("erf", "tanh"):
    wrong_option("other_gelu_form", "GELU is computed in its other form", [Gelu], form=_form)
wrong_option("softmax_over_last_axis", "the last axis is used, whatever is asked for", [Softmax, LogSoftmax], axis=-1)


@fault("softmax_over_trailing_axes", of=(Softmax, LogSoftmax), workaround="Move the axis to the end around the layer.")
class OverTrailingAxes(AlongAxis):
    """The axis is taken together with all that follow it."""

    def forward(self, x: Noisy, call: Call) -> Noisy:
        axis = self.axis % x.ndim
        whole = x.reshape([*x.shape[:axis], -1, *[1] * (x.ndim - axis - 1)])
        y = super().forward(whole, call)
        assert isinstance(y, Noisy)
        return y.reshape(x.shape)


@fault("relu_slope_one_at_zero")
class SlopeOneAtZero(Relu):
    """The slope at exactly zero is one."""

    def forward(self, x: Noisy, call: Call) -> Noisy:
        return x.where(~(x.exact < 0), 0.0)


@fault("relu_swallows_nan")
class SwallowsNan(Relu):
    """A NaN comes out as zero."""

    def forward(self, x: Noisy, call: Call) -> Noisy:
        return super().forward(x.where(~np.isnan(x.exact), 0.0), call)


@fault("exponential_overflows_half", workaround="Run this layer in float32.")
class ExponentialOverflowsHalf(Sigmoid):
    """The sigmoid holds exp(-x) in float16, where it overflows, so the result is zero."""

    def forward(self, x: Noisy, call: Call) -> Noisy:
        overflows = (np.exp(-x.exact) > LARGEST["float16"]) & (x.arithmetic.precision == PRECISIONS["float16"])
        return super().forward(x, call).where(~overflows, 0.0)


@fault("dropout_unscaled")
class DropoutUnscaled(Dropout):
    """Dropout does not scale up what it keeps."""

    def forward(self, x: Noisy, call: Call) -> Noisy:
        return x


@fault("dropout_scaled_in_eval")
class DropoutScaledInEval(Dropout):
    """Dropout scales down in eval instead of scaling up in training."""

    def forward(self, x: Noisy, call: Call) -> Noisy:
        return x if call.training else x * (1 - self.rate)
