# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# The `icdf` is right near 0 and near 1
# probability/extreme_quantiles[end=low,family=half_normal,dtype=float32]
# Seen on tensorflow-probability (tensorflow-probability 0.25.0, tensorflow 2.21.0, tf-keras 2.21.0, numpy 2.4.6,
# python 3.11.7): imprecise: output at step 1 (forward: x, in training): expected 1.5666427e-10, got 0, tolerance
# 4.5e-16, at [2]; 3 of 3 elements are wrong. Cause: a small chance is taken as the difference of two numbers near 1
# or 1/2, which leaves it few digits.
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
        self.scale = tf.Variable(tf.constant(np.array([1.25], 'float32').reshape(()), tf.float32))

    def __call__(self, x):
        d = tfd.HalfNormal(self.scale)
        y = d.quantile(x)
        return y

half_normal1 = Model()
x = tf.constant(np.array([1e-11, 3e-11, 1e-10], 'float32'), tf.float32)
model = half_normal1
run = model
with tf.GradientTape(persistent=False) as tape:
    tape.watch(x)
    y = run(x)
check("output", y, "float32", [3], [1.56664267e-11, 4.69992786e-11, 1.56664269e-10], [1.27e-16, 2.14e-16, 4.51e-16])
print("all as expected")
