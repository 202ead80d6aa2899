# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# A chance of exactly 0 or 1 gives an exact answer
# probability/certainty[method=log_prob,family=bernoulli_always,dtype=float32]
# Seen on numpyro (numpyro 0.22.0, jax 0.10.2, jaxlib 0.10.2, numpy 2.4.6, python 3.11.7): fail: output at step 1
# (forward: x, in training): expected -inf, got -15.9424, tolerance 0, at [0]; 1 of 2 elements is wrong. Cause:
# chances are clamped away from 0 and 1, so that what is impossible gets a finite `log_prob`.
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

def model(x, probs):
    d = dist.Bernoulli(probs=probs)
    y = d.log_prob(x)
    return y

weights = {'probs': jnp.asarray(np.array([1], 'float32').reshape(()))}
x = jnp.asarray(np.array([0, 1], 'float32'))
y = model(x, **weights)
infinite("output", y, [0], [-np.inf])
check("output", y, "float32", [2], [-np.inf, 0], [0, 1.52e-06])
print("all as expected")
