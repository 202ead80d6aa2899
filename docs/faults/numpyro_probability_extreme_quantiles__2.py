# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# The `icdf` is right near 0 and near 1
# probability/extreme_quantiles[end=low,family=half_cauchy,dtype=float32]
# Seen on numpyro (numpyro 0.22.0, jax 0.10.2, jaxlib 0.10.2, numpy 2.4.6, python 3.11.7): imprecise: output at step 1
# (forward: x, in training): expected 1.9634954e-10, got 0, tolerance 5.1e-16, at [2]; 3 of 3 elements are wrong.
# Cause: a small chance is taken as the difference of two numbers near 1 or 1/2, which leaves it few digits.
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

def model(x, scale):
    d = dist.HalfCauchy(scale)
    y = d.icdf(x)
    return y

weights = {'scale': jnp.asarray(np.array([1.25], 'float32').reshape(()))}
x = jnp.asarray(np.array([1e-11, 3e-11, 1e-10], 'float32'))
y, pull_back = jax.vjp(lambda learned, x: model(x, **learned), weights, x)
check("output", y, "float32", [3], [1.9634954e-11, 5.89048603e-11, 1.96349543e-10], [1.63e-16, 2.69e-16, 5.06e-16])
print("all as expected")
