"""A fault that losses and pools share, since both take means."""

import numpy as np

from layerproof.catalogue.dtypes import LARGEST
from layerproof.reference.arithmetic import PRECISIONS
from layerproof.reference.array import Noisy
from layerproof.reference.faults import fault
from layerproof.reference.layer import Call, Layer
from layerproof.reference.layers.cross_entropy import BinaryCrossEntropy
from layerproof.reference.layers.losses import L1Loss, MseLoss
from layerproof.reference.layers.nll_loss import NllLoss
from layerproof.reference.layers.pool import AdaptiveAvgPool, AvgPool, GlobalAvgPool

_AVERAGING = (AdaptiveAvgPool, AvgPool, BinaryCrossEntropy, GlobalAvgPool, L1Loss, MseLoss, NllLoss)


@fault("sum_overflows_half", of=_AVERAGING, workaround="Run this layer in float32.")
class SumOverflowsHalf(Layer):
    """A mean's sum is held in float16, where it overflows before it is divided."""

    def forward(self, x: Noisy, call: Call) -> Noisy:
        y = super().forward(x, call)
        assert isinstance(y, Noisy)
        terms = call.inputs.get("target", x).exact.size / y.exact.size
        overflows = (np.abs(y.exact) * terms > LARGEST["float16"]) & (x.arithmetic.precision == PRECISIONS["float16"])
        return y.where(~overflows, np.copysign(np.inf, y.exact)).with_gradient_of(y)
