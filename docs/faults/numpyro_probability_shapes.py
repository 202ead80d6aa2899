# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Batch and event shapes follow from parameters that broadcast
# probability/shapes[method=entropy,family=laplace]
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

def model(x, loc, scale):
    d = dist.Laplace(loc, scale)
    y = d.entropy()
    return y

weights = {'loc': jnp.asarray(np.array([-1.6057953, -1.738845], 'float32').reshape(2, 1)), 'scale': jnp.asarray(np.array([0.85451025, 2.0495024, 0.66916764], 'float32'))}
x = jnp.asarray(np.array([0], 'float32'))
y, pull_back = jax.vjp(lambda learned: model(x, **learned), weights)
check("output", y, "float32", [2, 3], [1.5359204, 2.4107442, 1.29142651, 1.5359204, 2.4107442, 1.29142651], [4.14e-06, 5.24e-06, 3.59e-06, 3.88e-06, 5.54e-06, 3.52e-06])
print("all as expected")
