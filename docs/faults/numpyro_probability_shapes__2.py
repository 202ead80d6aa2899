# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Batch and event shapes follow from parameters that broadcast
# probability/shapes[method=entropy,family=multivariate_normal]
# Seen on numpyro (numpyro 0.22.0, jax 0.10.2, jaxlib 0.10.2, numpy 2.4.6, python 3.11.7): fail: output at step 1
# (forward: x, in training): expected the shape [2, 3], got [1, 3]. Unexplained: no known fault gives these values.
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

import numpyro
import numpyro.distributions as dist
numpyro.enable_validation(False)

def model(x, loc, scale_tril):
    d = dist.MultivariateNormal(loc, scale_tril=jnp.tril(scale_tril))
    y = d.entropy()
    return y

weights = {'loc': jnp.asarray(np.array([1.4235471, 0.7780707, 0.3572749, 1.0113198, 0.29680723, -1.6928883], 'float32').reshape(2, 1, 3)), 'scale_tril': jnp.asarray(np.array([1.0625, 0, 0, -0.125, 1.625, 0, -0.0625, 0.0625, 1.25, 0.9375, 0, 0, 0, 1.625, 0, 0.4375, -0.375, 1.625, 0.875, 0, 0, -0.375, 1.625, 0, 0, -0.5, 1.25], 'float32').reshape(3, 3, 3))}
x = jnp.asarray(np.array([0], 'float32'))
y, pull_back = jax.vjp(lambda learned: model(x, **learned), weights)
check("output", y, "float32", [2, 3], [5.02609159, 5.16329271, 4.83193557, 5.02609159, 5.16329271, 4.83193557], [8.77e-06, 8.4e-06, 8.55e-06, 7.78e-06, 9.17e-06, 8.25e-06])
print("all as expected")
