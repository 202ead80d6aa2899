# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Each layer keeps its precision in every dtype
# every_layer/dtypes[dtype=bfloat16,layer=resize]
# Seen on mlx (mlx 0.32.5, numpy 2.4.6, python 3.11.7): fail: output at step 2 (forward: x, in eval): expected
# bfloat16, got float32. Unexplained: no known fault gives these values.
import numpy as np

def draws(seed, count):  # uniform in (0, 1), the same in every language and NumPy release
    bits = np.arange(count, dtype=np.uint32) * np.uint32(0x9E3779B1) + np.uint32(seed)
    bits = (bits ^ bits >> 16) * np.uint32(0x85EBCA6B)
    bits = (bits ^ bits >> 13) * np.uint32(0xC2B2AE35)
    return ((bits ^ bits >> 16) + 0.5) / 2**32

def normal(seed, count, mean, std):
    first, second = draws(seed, 2 * count).reshape(-1, 2).T
    return mean + std * np.sqrt(-2 * np.log(first)) * np.cos(2 * np.pi * second)

def to_bfloat16(values):  # rounds float32 to the nearest even bfloat16
    bits = values.view(np.uint32)
    return ((bits + 0x7FFF + (bits >> 16 & 1)) >> 16 << 16).astype(np.uint32).view(np.float32)

def check(name, tensor, dtype, shape, expected, tolerance, at=slice(None)):
    assert tensor is not None, f"{name}: missing"
    tensor = (np.array(float(tensor)), "bool") if isinstance(tensor, bool) else tensor
    values, found = tensor if isinstance(tensor, tuple) else read(tensor)
    assert found in dtype.split() and list(values.shape) == shape, f"{name}: got {found} {values.shape}"
    actual = values.ravel()[at].astype("float64")
    right = np.where(np.isfinite(expected), abs(actual - expected) <= tolerance, ~np.isfinite(actual))
    assert right.all(), f"{name}: expected {expected}, got {actual.tolist()}"

import mlx.core as mx
import mlx.nn as nn
mx.set_default_device(mx.cpu)

def read(array):
    wide = array.astype(mx.float32) if array.dtype == mx.bfloat16 else array  # NumPy has no bfloat16
    mx.eval(wide)
    return np.array(wide), str(array.dtype).split(".")[-1]

resize1 = nn.Upsample((2.0, 2.0), mode='linear', align_corners=False)
model = resize1
model.set_dtype(mx.bfloat16)
x = mx.array(np.array([0.052978516, -0.16113281, -0.20410156, 1.125, 1.0625, -0.453125, -0.010864258, -0.8359375, -0.34765625, -0.63671875, 0.21289062, 1.8828125, 0.19726562, -0.453125, -0.4609375, 0.46679688, 0.75, 0.94140625, 0.44921875, -0.7421875, 0.2890625, 0.87890625, 1.5, 0.31054688, 0.73046875, 0.78515625, -2.1875, -1.390625, -0.765625, -0.29492188, -0.65625, 0.640625, -0.47265625, 0.8828125, 0.7421875, 0.65234375, 0.67578125, 0.026611328, 0.62109375, -0.75, -1.5, 0.65234375, 1.9140625, 0.39257812, -0.24121094, -1.3125, -0.30273438, 0.95703125], 'float32').reshape(2, 3, 4, 2), dtype=mx.bfloat16)
model.eval()

def apply(*arrays):
    [x] = arrays
    return model(x)

[y], gradients = mx.vjp(apply, [x], [mx.array(to_bfloat16(np.array(normal(3871674289, 192, 0, 1), 'float32')).reshape(2, 6, 8, 2), dtype=mx.bfloat16)])
mx.eval(y, model.parameters())
check("output", y, "bfloat16", [2, 6, 8, 2], [0.053, -0.4674, 0.8899, 0.6748, 0.4067, 0.239, 0.905, 0.957], [0.0549, 0.0853, 0.184, 0.103, 0.14, 0.129, 0.198, 0.13], [0, 27, 55, 82, 109, 136, 164, 191])
print("all as expected")
