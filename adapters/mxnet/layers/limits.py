"""What MXNet's operators cannot do, through either API."""

from __future__ import annotations

from typing import TYPE_CHECKING

from layerproof_kit import Node, Unsupported
from layers.geometry import channels

if TYPE_CHECKING:
    from release import Mxnet


def require_batch_norm(node: Node) -> None:
    if not node["track"]:
        raise Unsupported("MXNet's BatchNorm always keeps running statistics")
    if node["cumulative"]:
        raise Unsupported("MXNet's BatchNorm has no cumulative average")
    if node["mask"]:
        raise Unsupported("MXNet's BatchNorm takes no mask")


def require_group_norm(t: Mxnet, node: Node) -> None:
    t.require_layer("GroupNorm")
    if t.release.number < (2,) and node.weights and node["groups"] != channels(node):
        raise Unsupported("before 2.0, MXNet's GroupNorm has a gamma and a beta for each group, not for each channel")


def require_gelu(t: Mxnet, node: Node) -> None:
    t.require_layer("GELU")
    if node.argument("form", "form").get("form") == "tanh":
        raise Unsupported("MXNet's GELU has no switch for the tanh form")


def require_embedding(node: Node) -> None:
    if node["padding_index"] is not None:
        raise Unsupported("MXNet's Embedding has no padding index")
