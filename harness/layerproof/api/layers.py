"""The names with which to write a reference layer of your own. docs/new-layer.md is the guide."""

from layerproof.catalogue.tensors import Integers, Normal, Shape, Uniform
from layerproof.catalogue.vocabulary import WeightSpec
from layerproof.documents.records import Invalid, about
from layerproof.reference.array import Noisy
from layerproof.reference.conventions import declare_convention
from layerproof.reference.faults import fault, wrong_option
from layerproof.reference.layer import Call, Layer, require_axis, require_rank
from layerproof.reference.operations import (
    concatenate,
    log_softmax,
    log_sum_exp,
    move_axis,
    narrow,
    sigmoid,
    softmax,
    softplus,
    split,
    square,
)

__all__ = [
    "Call",
    "Integers",
    "Invalid",
    "Layer",
    "Noisy",
    "Normal",
    "Shape",
    "Uniform",
    "WeightSpec",
    "about",
    "concatenate",
    "declare_convention",
    "fault",
    "log_softmax",
    "log_sum_exp",
    "move_axis",
    "narrow",
    "require_axis",
    "require_rank",
    "sigmoid",
    "softmax",
    "softplus",
    "split",
    "square",
    "wrong_option",
]
