# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# The `log_prob` is right where the density itself underflows
# probability/underflow[family=pareto,dtype=float32]
# Seen on tensorflow-probability (tensorflow-probability 0.25.0, tensorflow 2.21.0, tf-keras 2.21.0, numpy 2.4.6,
# python 3.11.7): fail: gradient of x at step 2 (backward, in training): expected -2.0801664e-25, got -0, tolerance
# 6.2e-31, at [0]; 3 of 3 elements are wrong. Cause: the gradient by the point goes through 1 / x^2, which underflows
# to 0 long before the gradient itself would.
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
        self.concentration = tf.Variable(tf.constant(np.array([3.5], 'float32').reshape(()), tf.float32))
        self.scale = tf.Variable(tf.constant(np.array([1.25], 'float32').reshape(()), tf.float32))

    def __call__(self, x):
        d = tfd.Pareto(self.concentration, self.scale)
        y = d.log_prob(x)
        return y

pareto1 = Model()
x = tf.constant(np.array([1e+25, 2e+25, 5e+25], 'float32'), tf.float32)
model = pareto1
run = model
with tf.GradientTape(persistent=False) as tape:
    tape.watch(x)
    y = run(x)
gradients = tape.gradient(y, [x, pareto1.concentration, pareto1.scale], tf.constant(np.array([0.46225917, -0.67628056, 1.7099209], 'float32'), tf.float32))
check("gradient of x", gradients[0], "float32", [3], [-2.08016637e-25, 1.52163132e-25, -1.53892876e-25], [6.18e-31, 5.07e-31, 5.4e-31])
print("all as expected")
