# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# The half-normal distribution is right in each regime of its parameters
# probability/half_normal[regime=narrow,method=mode,dtype=float64]
# Seen on tensorflow-probability (tensorflow-probability 0.25.0, tensorflow 2.21.0, tf-keras 2.21.0, numpy 2.4.6,
# python 3.11.7): fail: output at step 1 (forward: x, in training): expected float64, got float32. Unexplained: no
# known fault gives these values.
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
        self.scale = tf.Variable(tf.constant(np.array([0.001, 0.002, 0.0005], 'float64'), tf.float64))

    def __call__(self, x):
        d = tfd.HalfNormal(self.scale)
        y = d.mode()
        return y

half_normal1 = Model()
x = tf.constant(np.array([0], 'float64'), tf.float64)
model = half_normal1
run = model
with tf.GradientTape(persistent=False) as tape:
    y = run(x)
check("output", y, "float64", [3], [0, 0, 0], [1.78e-307, 1.78e-307, 1.78e-307])
print("all as expected")
