# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Constant data gives beta, and finite gradients
# batch_norm/constant_data[value=-7.3,layout=rows]
# Seen on flax (flax 0.12.8, jax 0.10.2, optax 0.2.9, numpy 2.4.6, python 3.11.7): imprecise: gradient of x at step 2
# (backward, in training): expected -97.190418, got -97.005569, tolerance 0.00028, at [3, 1]; 18 of 18 elements are
# wrong. Cause: the variance is taken as E[x^2] - E[x]^2, which cancels when the mean is large.
import numpy as np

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
batch_norm1 = nnx.BatchNorm(3, rngs=rngs, axis=1, momentum=0.9, epsilon=0.001)
model = nnx.Sequential(batch_norm1)
batch_norm1.scale[...] = jnp.asarray(np.array([1.6162014, 1.6492802, 1.5707065], 'float32'), batch_norm1.scale[...].dtype)
batch_norm1.bias[...] = jnp.asarray(np.array([-0.23819819, -0.31658053, 0.66406786], 'float32'), batch_norm1.bias[...].dtype)
batch_norm1.mean[...] = jnp.asarray(np.array([-1.0716919, 0.10410197, -1.0797061], 'float32'), batch_norm1.mean[...].dtype)
batch_norm1.var[...] = jnp.asarray(np.array([1.2583075, 0.9026168, 1.6392274], 'float32'), batch_norm1.var[...].dtype)
x = jnp.asarray(np.array([-7.3] * 18, 'float32').reshape(6, 3), 'float32')
graph, parameters, others = nnx.split(model, nnx.Param, ...)

def apply(parameters, x, others):
    merged = nnx.merge(graph, parameters, others, copy=True)
    return merged(x), nnx.state(merged, nnx.Not(nnx.Param))

run = lambda parameters, x: apply(parameters, x, others)
y, pull_back, moved = jax.vjp(run, parameters, x, has_aux=True)
nnx.update(model, moved)
gradients, x_grad = pull_back(jnp.asarray(np.array([-2.1281054, -1.6360239, 0.70214605, -0.8327597, -0.1346314, -2.5821238, -0.9821509, 0.34107915, 0.55280876, 1.1085627, -2.332728, -3.0125535, -0.9944999, 0.3113373, 0.35500258, 0.73171204, 0.6355893, -1.3208507], 'float32').reshape(6, 3), y.dtype))
by_layer = nnx.merge(graph, gradients, others)  # the gradients, laid out as the model
check("gradient of x", x_grad, "float32", [6, 3], [-82.3821612, 78.7970351, -84.3329759, 42.2615046, -97.1904184, -24.4449729, 63.7796075, -21.6854181], [0.000245, 0.00024, 0.000302, 0.000174, 0.000277, 0.000163, 0.000199, 0.000194], [0, 2, 5, 7, 10, 12, 15, 17])
print("all as expected")
