# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# At an edge of the support, the density is its limit
# probability/edges[method=log_prob,family=chi2_flat,dtype=float32]
# Seen on jax (jax 0.10.2, jaxlib 0.10.2, numpy 2.4.6, python 3.11.7): fail: output at step 1 (forward: x, in
# training): expected -0.69314718, got nan, tolerance 6e-06. Cause: at an edge of the support the formula meets zero
# times infinity, or infinity minus infinity.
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

def model(x, df):
    return stats.chi2.logpdf(x, df)

weights = {'df': jnp.asarray(np.array([2], 'float32').reshape(()))}
x = jnp.asarray(np.array([0], 'float32'))
y = model(x, **weights)
check("output", y, "float32", [1], [-0.693147181], [6.01e-06])
print("all as expected")
