"""Views: how inputs and upstream gradients lie in memory, in frameworks whose tensors have strides."""

import math
from typing import Annotated, Literal

from layerproof.catalogue.tensors import Shape
from layerproof.documents.records import Record, about

View = Literal["transposed", "channels_last", "sliced", "strided", "expanded"]


class Views(Record):
    inputs: Annotated[View | None, about("Of every input that a step feeds")] = None
    upstream: Annotated[View | None, about("Of every upstream gradient of `backward`")] = None


def layout_of(view: View, shape: Shape) -> tuple[list[int], int]:
    """Return a view's strides and its offset, in elements."""
    axes = list(range(len(shape)))  # from the outermost in memory to the innermost
    stored = list(shape)  # the shape of the tensor that is viewed
    if view == "transposed":
        axes.reverse()
    elif view == "channels_last":
        axes = axes[:1] + axes[2:] + axes[1:2]
    elif view != "expanded" and shape:
        stored[-1] = 2 * shape[-1] + 1
    strides = [math.prod(stored[inner] for inner in axes[axes.index(axis) + 1 :]) for axis in range(len(shape))]
    if view == "strided" and shape:
        strides[-1] = 2
    elif view == "expanded" and shape:
        strides[0] = 0
    return strides, int(view in ("sliced", "strided"))
