# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# The `icdf` is right near 0 and near 1
# probability/extreme_quantiles[end=high,family=gumbel,dtype=float32]
# Seen on jax (jax 0.10.2, jaxlib 0.10.2, numpy 2.4.6, python 3.11.7): error: TypeError: Called multiply with a float0
# array. float0s do not support any operations by design because they are not compatible with non-trivial vector
# spaces. No implicit dtype conversion is done. You can use np.zeros_like(arr, dtype=np.float) to cast a float0 array
# to a regular zeros array.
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
jax.config.update('jax_enable_x64', False)

def read(array):
    return np.asarray(array).astype(np.float64), array.dtype.name

from jax.scipy import stats

def model(x, loc, scale):
    return stats.gumbel_r.ppf(x, loc, scale)

weights = {'loc': jnp.asarray(np.array([0.25], 'float32').reshape(())), 'scale': jnp.asarray(np.array([1.25], 'float32').reshape(()))}
x = jnp.asarray(np.array([0.9997, 0.9998, 0.9999], 'float32'))
y, pull_back = jax.vjp(lambda learned, x: model(x, **learned), weights, x)
check("output", y, "float32", [3], [10.38951, 10.89653, 11.7627], [0.00787, 0.00942, 0.0154])
print("all as expected")
