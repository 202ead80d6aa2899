# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Far up, the density and the `cdf` are right
# probability/upper_tail[method=cdf,family=exponential,dtype=float32]
# Seen on jax (jax 0.10.2, jaxlib 0.10.2, numpy 2.4.6, python 3.11.7): imprecise: gradient of x at step 2 (backward,
# in training): expected 5.783158e-11, got 0, tolerance 2.4e-15, at [0]; 3 of 3 elements are wrong. Cause: a small
# chance is taken as the difference of two numbers near 1 or 1/2, which leaves it few digits.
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
    return stats.expon.cdf(x, scale=1 / rate)

weights = {'rate': jnp.asarray(np.array([1.25], 'float32').reshape(()))}
x = jnp.asarray(np.array([18.42, 19.38, 20.26], 'float32'))
y, pull_back = jax.vjp(lambda learned, x: model(x, **learned), weights, x)
gradients, x_grad = pull_back(jnp.asarray(np.array([0.46225917, -0.67628056, 1.7099209], 'float32'), y.dtype))
check("gradient of x", x_grad, "float32", [3], [5.7831581e-11, -2.5483176e-11, 2.1447573e-11], [2.37e-15, 1.53e-15, 1.32e-15])
print("all as expected")
