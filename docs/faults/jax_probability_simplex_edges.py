# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# On an edge of the simplex, the Dirichlet density is its limit
# probability/simplex_edges[first=0.5,dtype=float32]
# Seen on jax (jax 0.10.2, jaxlib 0.10.2, numpy 2.4.6, python 3.11.7): fail: output at step 1 (forward: x, in
# training): expected inf, got -inf, tolerance 0. Cause: a point with a share of 0 counts as outside the support,
# whatever the density's limit there.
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

def model(x, concentration):
    return jnp.vectorize(stats.dirichlet.logpdf, signature='(n),(n)->()')(x, concentration)

weights = {'concentration': jnp.asarray(np.array([0.5, 2, 3], 'float32'))}
x = jnp.asarray(np.array([0, 0.25, 0.75], 'float32').reshape(1, 3))
y = model(x, **weights)
infinite("output", y, [0], [np.inf])
check("output", y, "float32", [1], [np.inf], [0])
print("all as expected")
