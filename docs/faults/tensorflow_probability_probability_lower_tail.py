# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Far down, the density and the `cdf` keep their relative precision
# probability/lower_tail[method=cdf,family=geometric,dtype=float32]
# Seen on tensorflow-probability (tensorflow-probability 0.25.0, tensorflow 2.21.0, tf-keras 2.21.0, numpy 2.4.6,
# python 3.11.7): fail: gradient of geometric.probs at step 2 (backward, in training): expected 4.2394607, got nan,
# tolerance 2.3e-05. Cause: for a tiny `cdf`, a formula that is computed and then not chosen has an infinite slope:
# the gradient is NaN.
import numpy as np

def check(name, tensor, dtype, shape, expected, tolerance, at=slice(None)):
    assert tensor is not None, f"{name}: missing"
    tensor = (np.array(float(tensor)), "bool") if isinstance(tensor, bool) else tensor
    values, found = tensor if isinstance(tensor, tuple) else read(tensor)
    assert found in dtype.split() and list(values.shape) == shape, f"{name}: got {found} {values.shape}"
    actual = values.ravel()[at].astype("float64")
    right = np.where(np.isfinite(expected), abs(actual - expected) <= tolerance, ~np.isfinite(actual))
    assert right.all(), f"{name}: expected {expected}, got {actual.tolist()}"

import tensorflow as tf
import tensorflow_probability as tfp
tfd, tfb = tfp.distributions, tfp.bijectors

def read(tensor):
    tensor = tf.convert_to_tensor(tensor)
    return np.asarray(tensor.numpy(), 'float64'), tensor.dtype.name

class Model(tf.Module):
    def __init__(self):
        self.probs = tf.Variable(tf.constant(np.array([1e-10], 'float32').reshape(()), tf.float32))

    def __call__(self, x):
        d = tfd.Geometric(probs=self.probs)
        y = d.cdf(x)
        return y

geometric1 = Model()
x = tf.constant(np.array([0, 1, 2], 'float32'), tf.float32)
model = geometric1
run = model
with tf.GradientTape(persistent=False) as tape:
    y = run(x)
gradients = tape.gradient(y, [geometric1.probs], tf.constant(np.array([0.46225917, -0.67628056, 1.7099209], 'float32'), tf.float32))
check("gradient of geometric.probs", gradients[0], "float32", [], [4.23946071], [2.29e-05])
print("all as expected")
