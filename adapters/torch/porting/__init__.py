"""A user's PyTorch model, for `compare` and `record`."""

from __future__ import annotations

from typing import Any, Callable, ContextManager

import numpy as np
import torch
from torch import nn

from layerproof_kit.frames import Pipes
from layerproof_kit.porting import Amended, Reading, Side, Variable, attributes, converse
from porting.amending import amend
from porting.reading import read_layer

_OPEN = (nn.Sequential, nn.Transformer, nn.TransformerEncoder, nn.TransformerDecoder, nn.TransformerEncoderLayer)
_HOLDERS = (nn.TransformerDecoderLayer, nn.ModuleList, nn.ModuleDict, nn.ParameterList, nn.ParameterDict)
_DROPOUTS = ("dropout", "dropout1d", "dropout2d", "dropout3d")


def take_over(pipes: Pipes, request: Any) -> None:
    if hasattr(torch.backends, "mha"):
        torch.backends.mha.set_fastpath_enabled(False)  # a transformer's fast path calls none of its layers
    converse(pipes, request, Torch())


class Torch(Side):
    variants = ("cuda",)
    expected = "a torch.nn.Module"
    rate_attributes = ("p", "dropout")
    reading_code = "layer.{name}.detach().cpu().numpy()"
    assigning_code = "layer.{name}.data.copy_(torch.tensor(np.ascontiguousarray({value})))"
    differentiating = False

    def adopt(self, model: Any) -> Any:
        if isinstance(model, nn.DataParallel):
            model = model.module
        return getattr(model, "_orig_mod", model) if isinstance(model, nn.Module) else None

    def children(self, layer: Any) -> list[tuple[str, Any]]:
        return list(layer.named_children())

    def built_in(self, layer: Any) -> bool:
        owner = next(cls for cls in type(layer).__mro__ if "forward" in vars(cls))
        return bool(owner.__module__.startswith("torch.nn."))

    def whole(self, layer: Any) -> bool:
        if isinstance(layer, torch.jit.ScriptModule):
            return True
        return (
            self.built_in(layer)
            and type(layer).forward is not nn.Module.forward
            and not isinstance(layer, _OPEN + _HOLDERS)
        )

    def reading(self, layer: Any) -> Reading:
        return read_layer(layer)

    def variables(self, layer: Any) -> list[Variable]:
        own = [*layer.named_parameters(recurse=False), *layer.named_buffers(recurse=False)]
        return [Variable(name, value, value.requires_grad) for name, value in own if not _is_lazy(value)]

    def amend(self, layer: Any, changes: list[str], wanted: dict[str, Any]) -> Amended:
        return amend(layer, changes, wanted)

    def is_tensor(self, value: Any) -> bool:
        return isinstance(value, torch.Tensor)

    def read(self, tensor: Any) -> tuple[Any, str]:
        values = tensor.detach().cpu()
        values = values.to_dense() if values.is_sparse else values
        return (values.float() if values.dtype == torch.bfloat16 else values).numpy(), str(tensor.dtype)[
            len("torch.") :
        ]

    def tensor(self, array: Any, dtype: str, model: Any) -> Any:
        device = next((weight.device for weight in model.parameters()), None)
        return torch.from_numpy(np.array(array, order="C")).to(device=device, dtype=getattr(torch, dtype))

    def maker(self, tensor: Any) -> Callable[[Any], Any]:
        device, dtype = tensor.device, tensor.dtype
        return lambda array: torch.from_numpy(np.array(array, order="C")).to(device=device, dtype=dtype)

    def assign(self, handle: Any, array: Any) -> None:
        handle.data.copy_(torch.from_numpy(np.array(array)))

    def call_model(self, model: Any, inputs: list[Any], training: bool) -> Any:
        model.train(training)
        with torch.set_grad_enabled(self.differentiating):
            return model(*inputs)

    def call_layer(self, layer: Any, args: Any, kwargs: dict[str, Any], training: bool) -> Any:
        # The user's own hooks count as glue. PyTorch's compute a weight, as for weight normalization.
        ours = [hook for hook in layer._forward_pre_hooks.values() if type(hook).__module__.startswith("torch.nn.")]
        modes = {part: part.training for part in layer.modules()}
        layer.train(training)
        try:
            with torch.set_grad_enabled(self.differentiating):
                for hook in ours:
                    hook(layer, args)
                return layer.forward(*args, **kwargs)
        finally:
            for part, mode in modes.items():
                part.training = mode

    def is_training(self, layer: Any, kwargs: dict[str, Any]) -> bool:
        return bool(layer.training)

    def without_dropout(self, rates: list[float]) -> ContextManager[Any]:
        functional = nn.functional
        attend = getattr(functional, "scaled_dot_product_attention", None)

        def keep(input: Any, p: float = 0.5, training: bool = True, inplace: bool = False) -> Any:
            rates.extend([p] * bool(p and training))
            return input

        def attend_to_all(
            query: Any, key: Any, value: Any, attn_mask: Any = None, dropout_p: float = 0.0, *rest: Any, **options: Any
        ) -> Any:
            assert attend is not None
            return attend(keep(query, dropout_p), key, value, attn_mask, 0.0, *rest, **options)

        replaced: dict[str, Any] = {**dict.fromkeys(_DROPOUTS, keep), "scaled_dot_product_attention": attend_to_all}
        return attributes([(functional, name, new) for name, new in replaced.items() if hasattr(functional, name)])

    def handed_back(self, layer: Any, given: Any, result: Any) -> Any:
        if getattr(layer, "inplace", False) and given and getattr(result, "shape", None) == given[0].shape:
            return given[0].copy_(result)
        return result

    def forced(self, tensor: Any, values: Any) -> Any:
        return values + (tensor - tensor.detach())

    def differentiate(
        self, function: Callable[[list[Any]], list[Any]], inputs: list[Any], handles: list[Any], upstream: list[Any]
    ) -> tuple[list[Any], list[Any]]:
        by = [*(tensor.requires_grad_() for tensor in inputs), *handles]
        with attributes([(self, "differentiating", True)]), torch.enable_grad():
            outputs = function([tensor.clone() for tensor in inputs])  # a layer may work in place
        pairs = [(y, self.maker(y)(g)) for y, g in zip(outputs, upstream) if g is not None and y.requires_grad]
        if not (pairs and by):
            return outputs, [None] * len(by)
        ends, gradients = zip(*pairs)
        return outputs, list(torch.autograd.grad(ends, by, gradients, allow_unused=True))


def _is_lazy(value: Any) -> bool:
    return type(value).__name__.startswith("Uninitialized")
