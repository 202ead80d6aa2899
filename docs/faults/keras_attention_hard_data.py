# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Attention survives large scores and long sequences
# attention/hard_data[x=large_scores,options=plain]
# Seen on keras (keras 3.16.0, torch 2.13.0+cpu, numpy 2.4.6, python 3.11.7): imprecise: gradient of attention.value
# at step 3 (backward, in eval): expected 1.4144912, got 1.4144963, tolerance 4.6e-06, at [0, 0, 1, 0]; 1 of 64
# elements is wrong. Cause: the shares are recomputed as exp(score - logsumexp), which cancels when the scores are
# large.
import numpy as np

def draws(seed, count):  # uniform in (0, 1), the same in every language and NumPy release
    bits = np.arange(count, dtype=np.uint32) * np.uint32(0x9E3779B1) + np.uint32(seed)
    bits = (bits ^ bits >> 16) * np.uint32(0x85EBCA6B)
    bits = (bits ^ bits >> 13) * np.uint32(0xC2B2AE35)
    return ((bits ^ bits >> 16) + 0.5) / 2**32

def normal(seed, count, mean, std):
    first, second = draws(seed, 2 * count).reshape(-1, 2).T
    return mean + std * np.sqrt(-2 * np.log(first)) * np.cos(2 * np.pi * second)

def check(name, tensor, dtype, shape, expected, tolerance, at=slice(None)):
    assert tensor is not None, f"{name}: missing"
    tensor = (np.array(float(tensor)), "bool") if isinstance(tensor, bool) else tensor
    values, found = tensor if isinstance(tensor, tuple) else read(tensor)
    assert found in dtype.split() and list(values.shape) == shape, f"{name}: got {found} {values.shape}"
    actual = values.ravel()[at].astype("float64")
    right = np.where(np.isfinite(expected), abs(actual - expected) <= tolerance, ~np.isfinite(actual))
    assert right.all(), f"{name}: expected {expected}, got {actual.tolist()}"

import os
os.environ['KERAS_BACKEND'] = 'torch'
import torch

def read(tensor):
    return tensor.detach().cpu().double().numpy(), str(tensor.dtype)[len("torch."):]

import keras
keras.backend.set_floatx('float32')
keras.mixed_precision.set_global_policy('float32')

class CustomAttention1(keras.layers.Layer):
    def __init__(self, **options):
        super().__init__(**options)
        self.key = self.add_weight(name='key', shape=(2, 2, 4, 4), initializer='zeros')
        self.value = self.add_weight(name='value', shape=(2, 2, 4, 4), initializer='zeros')

    def call(self, x):
        y = keras.ops.dot_product_attention(keras.ops.swapaxes(x, 1, 2), keras.ops.swapaxes(keras.ops.convert_to_tensor(self.key), 1, 2), keras.ops.swapaxes(keras.ops.convert_to_tensor(self.value), 1, 2))
        return keras.ops.swapaxes(y, 1, 2)

attention1 = CustomAttention1(name='custom_attention1')
model = attention1
attention1.key.assign(keras.ops.cast(np.array(normal(4038496276, 64, 0, 1), 'float32').reshape(2, 2, 4, 4), attention1.key.dtype))
attention1.value.assign(keras.ops.cast(np.array(normal(50628418, 64, 0, 1), 'float32').reshape(2, 2, 4, 4), attention1.value.dtype))
x = keras.ops.cast(np.array(normal(1781999949, 64, 0, 100), 'float32').reshape(2, 2, 4, 4), 'float32')
x.requires_grad_()
y = model(x, training=False)
gradients = torch.autograd.grad(y, [x, attention1.key.value, attention1.value.value], keras.ops.cast(np.array(normal(3120973673, 64, 0, 1), 'float32').reshape(2, 2, 4, 4), y.dtype), retain_graph=False, allow_unused=True)
check("gradient of attention.value", gradients[2], "float32", [2, 2, 4, 4], [0.000412509, 1.41449123, 1.02003999, 0.694482505, 0.823803508, 0.613896518, 0.257146686, -3.32e-22, 0.321263], [1.06e-06, 4.59e-06, 3.07e-06, 2.61e-06, 4.67e-06, 2.55e-06, 1.71e-06, 1.04e-06, 3.95e-05], [0, 4, 9, 18, 27, 36, 45, 54, 63])
print("all as expected")
