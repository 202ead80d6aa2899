# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# The Poisson distribution is right in each regime of its parameters
# probability/poisson[regime=large,method=entropy,dtype=float32]
# Seen on jax (jax 0.10.2, jaxlib 0.10.2, numpy 2.4.6, python 3.11.7): fail: gradient of poisson.rate at step 2
# (backward, in training): expected -0.00225, got nan, tolerance 0.00029, at [1]; 2 of 3 elements are wrong. Cause: a
# chance in the entropy's sum underflows to 0, where -p log p has an infinite slope, so the gradient is NaN.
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

def model(x, rate):
    return stats.poisson.entropy(rate)

weights = {'rate': jnp.asarray(np.array([80.5, 150.25, 300.75], 'float32'))}
x = jnp.asarray(np.array([0], 'float32'))
y, pull_back = jax.vjp(lambda learned: model(x, **learned), weights)
[gradients] = pull_back(jnp.asarray(np.array([0.46225917, -0.67628056, 1.7099209], 'float32'), y.dtype))
check("gradient of poisson.rate", gradients['rate'], "float32", [3], [0.0028772, -0.002253, 0.002844], [0.000264, 0.000291, 0.000531])
print("all as expected")
