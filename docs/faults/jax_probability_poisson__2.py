# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# The Poisson distribution is right in each regime of its parameters
# probability/poisson[regime=large,method=entropy,dtype=float64]
# Seen on jax (jax 0.10.2, jaxlib 0.10.2, numpy 2.4.6, python 3.11.7): fail: output at step 1 (forward: x, in
# training): expected 3.924532327262, got 3.924534188742, tolerance 4.4e-11, at [1]; 2 of 3 elements are wrong. Cause:
# the entropy's sum stops 20 counts above a rate below 10, and from a rate of 100 on its series has two terms.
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
jax.config.update('jax_enable_x64', True)

def read(array):
    return np.asarray(array).astype(np.float64), array.dtype.name

from jax.scipy import stats

def model(x, rate):
    return stats.poisson.entropy(rate)

weights = {'rate': jnp.asarray(np.array([80.5, 150.25, 300.75], 'float64'))}
x = jnp.asarray(np.array([0], 'float64'))
y, pull_back = jax.vjp(lambda learned: model(x, **learned), weights)
check("output", y, "float64", [3], [3.61202539497814, 3.9245323272622, 4.2718006629563], [3.15e-11, 4.35e-11, 8.13e-11])
print("all as expected")
