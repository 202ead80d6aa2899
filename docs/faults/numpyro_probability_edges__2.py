# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# At an edge of the support, the density is its limit
# probability/edges[method=log_prob,family=kumaraswamy_pole,dtype=float32]
# Seen on numpyro (numpyro 0.22.0, jax 0.10.2, jaxlib 0.10.2, numpy 2.4.6, python 3.11.7): fail: output at step 1
# (forward: x, in training): expected inf, got 6.5849, tolerance 0, at [1]; 1 of 2 elements is wrong. Cause: the power
# of the point is clamped one rounding below 1, so the density at 1 is neither 0 nor infinite.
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

import numpyro
import numpyro.distributions as dist
numpyro.enable_validation(False)

def model(x, alpha, beta):
    d = dist.Kumaraswamy(alpha, beta)
    y = d.log_prob(x)
    return y

weights = {'alpha': jnp.asarray(np.array([0.5], 'float32').reshape(())), 'beta': jnp.asarray(np.array([0.5], 'float32').reshape(()))}
x = jnp.asarray(np.array([0, 1], 'float32'))
y = model(x, **weights)
infinite("output", y, [0, 1], [np.inf, np.inf])
check("output", y, "float32", [2], [np.inf, np.inf], [0, 0])
print("all as expected")
