# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# The quantiles 0 and 1 are the ends of the support
# probability/quantile_ends[family=half_cauchy]
# Seen on tensorflow-probability (tensorflow-probability 0.25.0, tensorflow 2.21.0, tf-keras 2.21.0, numpy 2.4.6,
# python 3.11.7): fail: output at step 1 (forward: x, in training): expected inf, got -2.85967e+07, tolerance 0, at
# [1]; 1 of 2 elements is wrong. Cause: an infinite quantile is the tangent of a rounded pi / 2, which is finite, and
# in float32 of the wrong sign.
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

import tensorflow as tf
import tensorflow_probability as tfp
tfd, tfb = tfp.distributions, tfp.bijectors

def read(tensor):
    tensor = tf.convert_to_tensor(tensor)
    return np.asarray(tensor.numpy(), 'float64'), tensor.dtype.name

class Model(tf.Module):
    def __init__(self):
        self.scale = tf.Variable(tf.constant(np.array([1.25], 'float32').reshape(()), tf.float32))

    def __call__(self, x):
        d = tfd.HalfCauchy(0.0, self.scale)
        y = d.quantile(x)
        return y

half_cauchy1 = Model()
x = tf.constant(np.array([0, 1], 'float32'), tf.float32)
model = half_cauchy1
run = model
y = run(x)
infinite("output", y, [1], [np.inf])
check("output", y, "float32", [2], [0, np.inf], [1.99e-37, 0])
print("all as expected")
