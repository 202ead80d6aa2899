# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# The `icdf` is right near 0 and near 1
# probability/extreme_quantiles[end=low,family=kumaraswamy,dtype=float32]
# Seen on tensorflow-probability (tensorflow-probability 0.25.0, tensorflow 2.21.0, tf-keras 2.21.0, numpy 2.4.6,
# python 3.11.7): fail: output at step 1 (forward: x, in training): expected 0.0012375, got 0, tolerance 2.4e-08, at
# [2]; 3 of 3 elements are wrong. Cause: a small chance is taken as the difference of two numbers near 1 or 1/2, which
# leaves it few digits.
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
        self.alpha = tf.Variable(tf.constant(np.array([3.5], 'float32').reshape(()), tf.float32))
        self.beta = tf.Variable(tf.constant(np.array([1.5], 'float32').reshape(()), tf.float32))

    def __call__(self, x):
        d = tfd.Kumaraswamy(self.alpha, self.beta)
        y = d.quantile(x)
        return y

kumaraswamy1 = Model()
x = tf.constant(np.array([1e-11, 3e-11, 1e-10], 'float32'), tf.float32)
model = kumaraswamy1
run = model
with tf.GradientTape(persistent=False) as tape:
    tape.watch(x)
    y = run(x)
check("output", y, "float32", [3], [0.00064096021, 0.00087730665, 0.0012375004], [1.93e-08, 2.3e-08, 2.38e-08])
print("all as expected")
