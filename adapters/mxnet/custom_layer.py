"""A user's own Gluon block, for `assert_conforms`."""

from __future__ import annotations

import contextlib
import os
import sys
from typing import Any, Iterator, Mapping, Sequence

import numpy as np

from layerproof_kit import Tensor
from layerproof_kit.custom.subject import Subject

_REQUESTS = {"overwrite": "write", "accumulate": "add"}


def configure(variants: list[str]) -> None:
    if "no-onednn" in variants:
        os.environ.update(MXNET_MKLDNN_ENABLED="0", MXNET_ONEDNN_ENABLED="0")


def adopt(layer: Any) -> Subject | None:
    mx = sys.modules.get("mxnet")
    return Block(layer, mx) if mx and isinstance(layer, mx.gluon.Block) else None


class Block(Subject):
    target = "mxnet"
    has_buffers = True

    def __init__(self, layer: Any, mx: Any) -> None:
        super().__init__(layer)
        self.mx, self.version = mx, mx.__version__
        self.numpy_style = not self.version.startswith("1.") or getattr(mx, "is_np_array", bool)()

    def build(self, inputs: Mapping[str, Any]) -> None:
        # Gluon has no public test for a parameter that is not initialized, or whose shape is still open.
        waiting = [parameter for parameter in self.variables().values() if parameter._data is None]
        for parameter in waiting:
            parameter.initialize()
        if waiting:
            self.layer(*inputs.values())

    @contextlib.contextmanager
    def borrowed(self) -> Iterator[None]:
        saved = [(held, held.data().copy(), held.grad_req) for held in self.variables().values()]
        try:
            yield
        finally:
            for held, values, request in saved:
                held.set_data(values)
                held.grad_req = request

    def variables(self) -> dict[str, Any]:
        return dict(self.layer._collect_params_with_prefix())  # by attribute, and not by 1.x's numbered names

    def learns(self, variable: Any) -> bool:
        return bool(variable.grad_req != "null")

    def assign(self, variable: Any, values: Any, tensor: Tensor) -> None:
        variable.set_data(self.tensor(values, variable.dtype))
        if tensor.needs_grad and self.learns(variable):
            variable.grad_req = _REQUESTS[tensor.grad]
            variable.grad()[:] = 0  # in 2.0, `zero_grad` raises

    def state(self, name: str) -> Any:
        return super().state(name).data()

    def tensor(self, values: Any, dtype: str, grad: str = "none") -> Any:
        made = (self.mx.np if self.numpy_style else self.mx.nd).array(values, dtype=dtype)
        if grad != "none":
            made.attach_grad(_REQUESTS[grad])
        return made

    def read(self, tensor: Any) -> tuple[Any, str]:
        self.mx.nd.waitall()  # up to 1.7, the statistics that backward moves are otherwise read too early
        values = tensor.asnumpy()
        return values.astype(np.float64), values.dtype.name

    def forward(self, inputs: Mapping[str, Any], training: bool, by: Sequence[str]) -> Any:
        self.inputs, self.training, self.by = inputs, training, by
        with (self.mx.autograd.record if by else self.mx.autograd.pause)(train_mode=training):
            self.y = self.layer(*inputs.values())  # a hybrid block takes no keywords
        return self.y

    def backward(self, upstream: Any, accumulate: bool) -> Mapping[str, Any]:
        self.y.backward(upstream, train_mode=self.training)
        weights = {name: held.grad() for name, held in self.bound.items() if self.learns(held)}
        return {**weights, **{name: tensor.grad for name, tensor in self.inputs.items() if name in self.by}}
