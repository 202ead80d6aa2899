"""The negative log-likelihood: a cross-entropy that leaves the softmax to the layer before it."""

from typing import ClassVar

from layerproof.reference.array import Noisy
from layerproof.reference.faults import wrong_option
from layerproof.reference.layer import names
from layerproof.reference.layers.cross_entropy import CrossEntropy


class NllLoss(CrossEntropy):
    """`cross_entropy` of an input that holds log-probabilities."""

    kind: ClassVar = "nll_loss"
    framework_names: ClassVar = names(torch="NLLLoss", mlx="mlx.nn.losses.nll_loss", onnx="NegativeLogLikelihoodLoss")
    exempt_faults: ClassVar = ("smoothing_ignored",)  # no framework offers it

    def log_probabilities(self, logits: Noisy) -> Noisy:
        return logits


wrong_option("class_weights_ignored", "the class weights are ignored", [NllLoss], weighted=False)
