"""A user's own `torch.nn.Module`, for `assert_conforms`."""

from __future__ import annotations

import contextlib
import sys
from typing import Any, Iterator, Mapping, Sequence

from layerproof_kit import Tensor
from layerproof_kit.custom.subject import Subject, call


def adopt(layer: Any) -> Subject | None:
    torch = sys.modules.get("torch")
    return Module(layer, torch) if torch and isinstance(layer, torch.nn.Module) else None


class Module(Subject):
    target = "torch"
    has_buffers = True

    def __init__(self, layer: Any, torch: Any) -> None:
        super().__init__(layer)
        self.torch, self.version = torch, str(torch.__version__)
        self.device = next((variable.device for variable in self.variables().values()), None)

    def build(self, inputs: Mapping[str, Any]) -> None:
        if any(map(self.torch.nn.parameter.is_lazy, self.variables().values())):
            call(self.layer, inputs)

    @contextlib.contextmanager
    def borrowed(self) -> Iterator[None]:
        modes = {module: module.training for module in self.layer.modules()}
        saved = {path: (held.detach().clone(), held.grad) for path, held in self.variables().items()}
        try:
            yield
        finally:
            for path, held in self.variables().items():
                if path in saved:
                    held.data, held.grad = saved[path]
            for module, training in modes.items():
                module.training = training

    def variables(self) -> dict[str, Any]:
        return dict([*self.layer.named_parameters(), *self.layer.named_buffers()])

    def learns(self, variable: Any) -> bool:
        return bool(variable.requires_grad)

    def assign(self, variable: Any, values: Any, tensor: Tensor) -> None:
        with self.torch.no_grad():
            variable.copy_(self.torch.tensor(values))
        variable.grad = None

    def tensor(self, values: Any, dtype: str, grad: str = "none") -> Any:
        made = self.torch.tensor(values, device=self.device).to(getattr(self.torch, dtype))
        return made.requires_grad_(grad != "none")

    def read(self, tensor: Any) -> tuple[Any, str]:
        return tensor.detach().cpu().to_dense().double().numpy(), str(tensor.dtype).rpartition(".")[2]

    def forward(self, inputs: Mapping[str, Any], training: bool, by: Sequence[str]) -> Any:
        self.layer.train(training)
        self.by = {name: {**self.bound, **inputs}[name] for name in by}
        with self.torch.set_grad_enabled(bool(by)):
            self.y = call(self.layer, inputs)
        return self.y

    def backward(self, upstream: Any, accumulate: bool) -> Mapping[str, Any]:
        for tensor in () if accumulate else self.by.values():
            tensor.grad = None
        self.y.backward(upstream)
        return {name: tensor.grad for name, tensor in self.by.items()}
