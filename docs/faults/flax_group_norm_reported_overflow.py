# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Under mixed float16, GroupNorm normalizes float32 data that float16 cannot hold
# group_norm/reported_overflow
# Seen on flax (flax 0.12.8, jax 0.10.2, optax 0.2.9, numpy 2.4.6, python 3.11.7): fail: output at step 2 (forward: x,
# in eval): expected -1.432, got nan, tolerance 0.12, at [0, 0]; 4 of 4 elements are wrong. Cause: under mixed
# precision the input is cast to half precision first, where it overflows.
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
group_norm1 = nnx.GroupNorm(4, rngs=rngs, num_groups=1, epsilon=1e-05, dtype='float16')
model = nnx.Sequential(group_norm1)
group_norm1.scale[...] = jnp.asarray(np.array([1, 1, 1, 1], 'float32'), group_norm1.scale[...].dtype)
group_norm1.bias[...] = jnp.asarray(np.array([0, 0, 0, 0], 'float32'), group_norm1.bias[...].dtype)
x = jnp.asarray(np.array([60000, 64000, 68000, 70000], 'float32').reshape(1, 4), 'float32')
model.eval()
y = model(x)
check("output", y, "float16 or float32", [1, 4], [-1.4321, -0.3906, 0.6509, 1.172], [0.12, 0.13, 0.121, 0.126])
print("all as expected")
