# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Each layer keeps its precision in every dtype
# every_layer/dtypes[dtype=bfloat16,layer=avg_pool]
# Seen on flax (flax 0.12.8, jax 0.10.2, optax 0.2.9, numpy 2.4.6, python 3.11.7): fail: output at step 2 (forward: x,
# in eval): expected bfloat16, got float32. Unexplained: no known fault gives these values.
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

import jax
import jax.numpy as jnp
from flax import nnx
jax.config.update('jax_enable_x64', False)

def read(array):
    return np.asarray(array).astype(np.float64), array.dtype.name

rngs = nnx.Rngs(0)
avg_pool1 = lambda x: nnx.avg_pool(x, (3, 3), strides=(1, 1), padding=[(0, 0), (0, 0)], count_include_pad=False)
model = nnx.Sequential(avg_pool1)
x = jnp.asarray(to_bfloat16(np.array(normal(1648815006, 180, 0, 1), 'float32')).reshape(2, 5, 6, 3), 'bfloat16')
model.eval()
graph, parameters, others = nnx.split(model, nnx.Param, ...)

def apply(parameters, x, others):
    merged = nnx.merge(graph, parameters, others, copy=True)
    return merged(x), nnx.state(merged, nnx.Not(nnx.Param))

run = lambda parameters, x: apply(parameters, x, others)
y, pull_back, moved = jax.vjp(run, parameters, x, has_aux=True)
nnx.update(model, moved)
check("output", y, "bfloat16", [2, 3, 4, 3], [-0.39366, -0.1567, 0.46238, 0.1162, 0.7864, 0.30519, 0.6269, 0.2088], [0.0323, 0.0193, 0.0368, 0.0166, 0.0533, 0.0267, 0.0446, 0.0227], [0, 10, 20, 30, 41, 51, 61, 71])
print("all as expected")
