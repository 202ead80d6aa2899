"""How `assert_conforms` calls those of PyTorch's own layers that take or return other tensors than the reference."""

from __future__ import annotations

import inspect
from typing import Any, Mapping

import torch
from torch import nn
from torch.nn.utils import rnn

from layerproof_kit.backend import StockInterface, Tensors


def interface_of(layer: Any, kind: str) -> StockInterface | None:
    """Return the interface of a stock layer, or of a subclass whose `forward` keeps the stock parameters."""
    if kind not in _STOCK:
        return None
    cls, interface = _STOCK[kind]
    if not isinstance(layer, cls) or _parameters(type(layer))[2:] != _parameters(cls)[2:]:
        return None
    return interface(layer)


def _parameters(cls: Any) -> list[str]:
    return list(inspect.signature(cls.forward).parameters)


def _recurrent(layer: Any) -> StockInterface:
    def arguments(inputs: Tensors, options: Mapping[str, Any]) -> tuple[list[Any], dict[str, Any]]:
        x = inputs["x"]
        if "lengths" in inputs:
            x = rnn.pack_padded_sequence(x, inputs["lengths"].cpu(), layer.batch_first, enforce_sorted=False)
        if "initial_c" in inputs:
            return [x, (inputs["initial_h"], inputs["initial_c"])], {}
        return [x, inputs.get("initial_h")], {}

    def result(returned: Any, inputs: Tensors, options: Mapping[str, Any]) -> Any:
        y, state = returned
        if "lengths" in inputs:
            steps = inputs["x"].shape[1 if layer.batch_first else 0]
            y, _ = rnn.pad_packed_sequence(y, layer.batch_first, total_length=steps)
        if not options["sequences"]:
            hidden = state[0] if isinstance(state, tuple) else state
            y = hidden.transpose(0, 1).flatten(1)
        return (y, state) if options["return_state"] else y

    return StockInterface(arguments, result, {"return_state": True})


def _attention(layer: Any) -> StockInterface:
    def arguments(inputs: Tensors, options: Mapping[str, Any]) -> tuple[list[Any], dict[str, Any]]:
        x = inputs["x"]
        memory: Any = inputs.get("memory", x)
        masks = {}  # in which true marks what must not be attended to
        if options["mask"] == "keys":
            masks["key_padding_mask"] = ~inputs["mask"]
        elif options["head_masks"]:
            masks["attn_mask"] = ~inputs["mask"].expand(x.shape[0 if layer.batch_first else 1], -1, -1, -1).flatten(
                0, 1
            )
        elif options["mask"] == "pairs":
            masks["attn_mask"] = ~inputs["mask"]
        elif options["mask"] == "full":
            masks["attn_mask"] = ~inputs["mask"].repeat_interleave(layer.num_heads, 0)
        if options["causal"]:
            time = 1 if layer.batch_first else 0
            later = torch.ones(x.shape[time], memory.shape[time], dtype=torch.bool, device=x.device).triu(1)
            masks["attn_mask"] = later | masks.get("attn_mask", False)
        return [x, memory, memory], masks

    return StockInterface(arguments, lambda returned, inputs, options: returned[0])


def _cross_entropy(layer: Any) -> StockInterface:
    options = {
        "reduction": layer.reduction,
        "smoothing": getattr(layer, "label_smoothing", 0.0),
        "ignore": layer.ignore_index,
        "weighted": layer.weight is not None,
    }
    held = {} if layer.weight is None else {"class_weights": "weight"}
    return StockInterface(lambda inputs, _: ([inputs["x"], inputs["target"]], {}), options=options, held=held)


_STOCK = {
    "lstm": (nn.LSTM, _recurrent),
    "gru": (nn.GRU, _recurrent),
    "multi_head_attention": (nn.MultiheadAttention, _attention),
    "cross_entropy": (nn.CrossEntropyLoss, _cross_entropy),
}
