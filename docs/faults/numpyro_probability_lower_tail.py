# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Far down, the density and the `cdf` keep their relative precision
# probability/lower_tail[method=log_prob,family=negative_binomial,dtype=float64]
# Seen on numpyro (numpyro 0.22.0, jax 0.10.2, jaxlib 0.10.2, numpy 2.4.6, python 3.11.7): fail: output at step 1
# (forward: x, in training): expected -24.41095156398254, got -24.41095160612683, tolerance 2.3e-12, at [2]; 3 of 3
# elements are wrong. Cause: from an argument of 8 on, the series of the log beta function has a / (a + b) for b / (a
# + b).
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
jax.config.update('jax_enable_x64', True)

def read(array):
    return np.asarray(array).astype(np.float64), array.dtype.name

import numpyro
import numpyro.distributions as dist
numpyro.enable_validation(False)

def model(x, probs, failures):
    d = dist.NegativeBinomial(failures, probs=probs)
    y = d.log_prob(x)
    return y

weights = {'probs': jnp.asarray(np.array([0.75], 'float64').reshape(())), 'failures': jnp.asarray(np.array([25], 'float64').reshape(()))}
x = jnp.asarray(np.array([3, 4, 5], 'float64'))
y, pull_back = jax.vjp(lambda learned: model(x, **learned), weights)
check("output", y, "float64", [3], [-27.539355485686656, -25.88112740908312, -24.410951563982543], [2.31e-12, 2.23e-12, 2.32e-12])
print("all as expected")
