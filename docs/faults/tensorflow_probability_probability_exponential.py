# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# The exponential distribution is right in each regime of its parameters
# probability/exponential[regime=fast,method=mode,dtype=float32]
# Seen on tensorflow-probability (tensorflow-probability 0.25.0, tensorflow 2.21.0, tf-keras 2.21.0, numpy 2.4.6,
# python 3.11.7): fail: output at step 1 (forward: x, in training): expected 0, got nan, tolerance 9.4e-38, at [0]; 3
# of 3 elements are wrong. Cause: the mode is that of the gamma distribution, which is NaN unless the concentration is
# above 1.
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
        self.rate = tf.Variable(tf.constant(np.array([500, 1200, 3000], 'float32'), tf.float32))

    def __call__(self, x):
        d = tfd.Exponential(self.rate)
        y = d.mode()
        return y

exponential1 = Model()
x = tf.constant(np.array([0], 'float32'), tf.float32)
model = exponential1
run = model
with tf.GradientTape(persistent=False) as tape:
    y = run(x)
check("output", y, "float32", [3], [0, 0, 0], [9.4e-38, 9.4e-38, 9.4e-38])
print("all as expected")
