# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# The gradient of a bias is summed in float32
# dense/half_precision_sums[dtype=bfloat16,test=dense_sequence]
# Seen on flax (flax 0.12.8, jax 0.10.2, optax 0.2.9, numpy 2.4.6, python 3.11.7): imprecise: gradient of dense.bias
# at step 2 (backward, in training): expected 1.005e+04, got 6.53e+03, tolerance 7.2e+02, at [1]; 2 of 2 elements are
# wrong. Cause: long sums are accumulated in half precision.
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

def uniform(seed, count, low, high):
    return low + (high - low) * draws(seed, count)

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
dense1 = nnx.Linear(2, 2, rngs=rngs, kernel_init=nnx.initializers.zeros, use_bias=True, dtype='bfloat16', param_dtype='bfloat16')
model = nnx.Sequential(dense1)
dense1.kernel[...] = jnp.asarray(np.array([-1.75, -0.5546875, 1.71875, 0.16796875], 'float32').reshape(2, 2), dense1.kernel[...].dtype)
dense1.bias[...] = jnp.asarray(np.array([1.0703125, -0.87109375], 'float32'), dense1.bias[...].dtype)
x = jnp.asarray(to_bfloat16(np.array(normal(2357118330, 80000, 0, 1), 'float32')).reshape(100, 400, 2), 'bfloat16')
graph, parameters, others = nnx.split(model, nnx.Param, ...)

def apply(parameters, x, others):
    merged = nnx.merge(graph, parameters, others, copy=True)
    return merged(x), nnx.state(merged, nnx.Not(nnx.Param))

run = lambda parameters, x: apply(parameters, x, others)
y, pull_back, moved = jax.vjp(run, parameters, x, has_aux=True)
nnx.update(model, moved)
gradients, x_grad = pull_back(jnp.asarray(to_bfloat16(np.array(uniform(1927099157, 80000, 0, 0.5), 'float32')).reshape(100, 400, 2), y.dtype))
by_layer = nnx.merge(graph, gradients, others)  # the gradients, laid out as the model
check("gradient of dense.bias", by_layer.layers[0].bias[...], "bfloat16 or float32", [2], [9949.3, 10046], [708, 720])
print("all as expected")
