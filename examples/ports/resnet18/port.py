"""Two ports of source.py to Keras 3: a correct one, and a naive one."""

from __future__ import annotations

from typing import Any

import keras
import numpy as np
from keras import layers


def build() -> Any:
    return _resnet18(naive=False)


def build_naive() -> Any:
    """The default epsilon, PyTorch's momentum, `same` padding everywhere, and `.T` for the kernels."""
    return _resnet18(naive=True)


def _resnet18(naive: bool) -> Any:
    weights = np.load("weights.npz")

    def conv(x: Any, name: str, stride: int = 1) -> Any:
        kernel = weights[f"{name}.weight"]
        filters, size = kernel.shape[0], kernel.shape[2]
        same = naive or stride == 1
        if not same and size > 1:
            x = layers.ZeroPadding2D(size // 2)(x)
        layer = layers.Conv2D(filters, size, stride, "same" if same else "valid", use_bias=False)
        y = layer(x)
        layer.set_weights([kernel.T if naive else kernel.transpose(2, 3, 1, 0)])
        return y

    def norm(x: Any, name: str) -> Any:
        layer = layers.BatchNormalization(**({"momentum": 0.1} if naive else {"momentum": 0.9, "epsilon": 1e-5}))
        y = layer(x)
        layer.set_weights([weights[f"{name}.{part}"] for part in ("weight", "bias", "running_mean", "running_var")])
        return y

    def block(x: Any, name: str, stride: int) -> Any:
        y = layers.ReLU()(norm(conv(x, f"{name}.conv1", stride), f"{name}.bn1"))
        y = norm(conv(y, f"{name}.conv2"), f"{name}.bn2")
        if stride > 1:
            x = norm(conv(x, f"{name}.downsample.0", stride), f"{name}.downsample.1")
        return layers.ReLU()(layers.Add()([x, y]))

    images = keras.Input((None, None, 3))
    x = layers.ReLU()(norm(conv(images, "conv1", 2), "bn1"))
    x = layers.MaxPooling2D(3, 2, "same")(x) if naive else layers.MaxPooling2D(3, 2)(layers.ZeroPadding2D(1)(x))
    for stage in (1, 2, 3, 4):
        x = block(x, f"layer{stage}.0", 1 if stage == 1 else 2)
        x = block(x, f"layer{stage}.1", 1)
    head = layers.Dense(1000)
    model = keras.Model(images, head(layers.GlobalAveragePooling2D()(x)))
    head.set_weights([weights["fc.weight"].T, weights["fc.bias"]])
    return model
