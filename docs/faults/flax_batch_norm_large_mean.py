# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# A large mean does not cancel the variance
# batch_norm/large_mean[data=mean_1e8_float64,layout=rows]
# Seen on flax (flax 0.12.8, jax 0.10.2, optax 0.2.9, numpy 2.4.6, python 3.11.7): fail: batch_norm.running_mean
# before step 1 (forward: x): expected float64, got float32. Unexplained: no known fault gives these values.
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
jax.config.update('jax_enable_x64', True)

def read(array):
    return np.asarray(array).astype(np.float64), array.dtype.name

rngs = nnx.Rngs(0)
batch_norm1 = nnx.BatchNorm(3, rngs=rngs, axis=1, momentum=0.875, epsilon=0.0009765625, dtype='float64', param_dtype='float64')
model = nnx.Sequential(batch_norm1)
batch_norm1.scale[...] = jnp.asarray(np.array([1.616201457742136, 1.649280192272272, 1.5707064343732782], 'float64'), batch_norm1.scale[...].dtype)
batch_norm1.bias[...] = jnp.asarray(np.array([-0.23819819698240124, -0.31658052761470784, 0.6640678425930255], 'float64'), batch_norm1.bias[...].dtype)
batch_norm1.mean[...] = jnp.asarray(np.array([-1.071691851881245, 0.10410197377325457, -1.0797061155579963], 'float64'), batch_norm1.mean[...].dtype)
batch_norm1.var[...] = jnp.asarray(np.array([1.2583074950962327, 0.9026167785632424, 1.6392273381934501], 'float64'), batch_norm1.var[...].dtype)
x = jnp.asarray(np.array([100000000.10313457, 100000000.43649882, 100000000.02239944, 100000000.61891879, 100000001.39902, 99999999.68920231, 99999998.28926744, 99999998.14982337, 100000000.65558311, 99999999.8974167, 99999998.93569042, 100000000.32915276, 100000000.25009637, 99999998.57351954, 99999999.47754021, 100000000.16276905, 99999999.91514044, 100000000.49484095], 'float64').reshape(6, 3), 'float64')
check("batch_norm.running_mean", batch_norm1.mean[...], "float64", [3], [-1.071691851881245, 0.10410197377325457, -1.0797061155579963], [1.84e-14, 8.13e-15, 1.79e-14])
print("all as expected")
