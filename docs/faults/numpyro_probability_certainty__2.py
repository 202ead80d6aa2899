# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# A chance of exactly 0 or 1 gives an exact answer
# probability/certainty[method=log_prob,family=geometric,dtype=float32]
# Seen on numpyro (numpyro 0.22.0, jax 0.10.2, jaxlib 0.10.2, numpy 2.4.6, python 3.11.7): fail: output at step 1
# (forward: x, in training): expected 0, got -inf, tolerance 1.4e-06, at [0]; 1 of 2 elements is wrong. Cause: a guard
# sets a chance of 1 to 0 at the count 0, so the one possible count gets a `log_prob` of minus infinity.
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
    d = dist.Geometric(probs=probs)
    y = d.log_prob(x)
    return y

weights = {'probs': jnp.asarray(np.array([1], 'float32').reshape(()))}
x = jnp.asarray(np.array([0, 2], 'float32'))
y = model(x, **weights)
infinite("output", y, [1], [-np.inf])
check("output", y, "float32", [2], [0, -np.inf], [1.37e-06, 0])
print("all as expected")
