# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# The quantiles 0 and 1 are the ends of the support
# probability/quantile_ends[family=cauchy]
# Seen on jax (jax 0.10.2, jaxlib 0.10.2, numpy 2.4.6, python 3.11.7): fail: output at step 1 (forward: x, in
# training): expected -inf, got 2.85967e+07, tolerance 0, at [0]; 2 of 2 elements are wrong. Cause: an infinite
# quantile is the tangent of a rounded pi / 2, which is finite, and in float32 of the wrong sign.
import numpy as np

def infinite(name, tensor, at, expected):
    actual = read(tensor)[0].ravel()[at]
    assert (actual == expected).all(), f"{name}: expected {expected}, got {actual.tolist()}"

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
    return stats.cauchy.ppf(x, loc, scale)

weights = {'loc': jnp.asarray(np.array([0.25], 'float32').reshape(())), 'scale': jnp.asarray(np.array([1.25], 'float32').reshape(()))}
x = jnp.asarray(np.array([0, 1], 'float32'))
y = model(x, **weights)
infinite("output", y, [0, 1], [-np.inf, np.inf])
check("output", y, "float32", [2], [-np.inf, np.inf], [0, 0])
print("all as expected")
