# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# A chance of exactly 0 or 1 gives an exact answer
# probability/certainty[method=log_prob,family=multinomial,dtype=float32]
# Seen on jax (jax 0.10.2, jaxlib 0.10.2, numpy 2.4.6, python 3.11.7): fail: output at step 1 (forward: x, in
# training): expected -1.385166, got -inf, tolerance 6.2e-05, at [0]; 1 of 2 elements is wrong. Cause: the counts of
# all points together must add up to the trials, so in a batch each point counts as impossible.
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

def model(x, probs):
    return stats.multinomial.logpmf(x.astype(int), 10, probs)

weights = {'probs': jnp.asarray(np.array([0.25, 0, 0.75], 'float32'))}
x = jnp.asarray(np.array([3, 0, 7, 3, 1, 6], 'float32').reshape(2, 3))
y = model(x, **weights)
infinite("output", y, [1], [-np.inf])
check("output", y, "float32", [2], [-1.3851658, -np.inf], [6.16e-05, 0])
print("all as expected")
