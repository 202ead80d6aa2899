# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# The beta distribution is right in each regime of its parameters
# probability/beta[regime=concentrated,method=log_prob,dtype=float64]
# Seen on jax (jax 0.10.2, jaxlib 0.10.2, numpy 2.4.6, python 3.11.7): fail: output at step 1 (forward: x, in
# training): expected 2.1100527294414, got 2.1100527262269, tolerance 1.4e-11, at [2, 1]; 10 of 15 elements are wrong.
# Cause: from an argument of 8 on, the series of the log beta function has a / (a + b) for b / (a + b).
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

from jax.scipy import stats

def model(x, alpha, beta):
    return stats.beta.logpdf(x, alpha, beta)

weights = {'alpha': jnp.asarray(np.array([12, 20, 9], 'float64')), 'beta': jnp.asarray(np.array([150, 60, 300], 'float64'))}
x = jnp.asarray(np.array([0.05461424915908769, 0.25960608258247225, 0.02632009932878471, 0.06718566070432555, 0.30224417914459234, 0.022224467268253032, 0.10864082300233646, 0.23978058827933377, 0.029202634672100963, 0.07987081146206505, 0.2601311649258801, 0.029194739138976574, 0.08615409346425255, 0.29889118839333306, 0.03948259115746318], 'float64').reshape(5, 3))
y, pull_back = jax.vjp(lambda learned, x: model(x, **learned), weights, x)
check("output", y, "float64", [5, 3], [2.70424495932866, 3.7738132254751, 1.4502258963259, 1.5015296508575, 2.11005272944139, 3.71873281130138, 2.05690885799326, 2.66278304837829, 2.9484898168743], [2e-11, 2.97e-11, 1.44e-11, 2.01e-11, 1.43e-11, 2.97e-11, 1.43e-11, 2e-11, 2.97e-11], [0, 2, 4, 6, 7, 8, 10, 12, 14])
print("all as expected")
