# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Far up, the density and the `cdf` are right
# probability/upper_tail[method=cdf,family=gumbel,dtype=float32]
# Seen on tensorflow-probability (tensorflow-probability 0.25.0, tensorflow 2.21.0, tf-keras 2.21.0, numpy 2.4.6,
# python 3.11.7): fail: gradient of x at step 2 (backward, in training): expected 3.704923e-11, got 0, tolerance
# 1.4e-15, at [0]; 3 of 3 elements are wrong. Cause: a `cdf` that rounds to 1 is taken for the constant 1, which has
# no gradient.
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
        self.loc = tf.Variable(tf.constant(np.array([0.25], 'float32').reshape(()), tf.float32))
        self.scale = tf.Variable(tf.constant(np.array([1.25], 'float32').reshape(()), tf.float32))

    def __call__(self, x):
        d = tfd.Gumbel(self.loc, self.scale)
        y = d.cdf(x)
        return y

gumbel1 = Model()
x = tf.constant(np.array([29.03, 30.54, 31.91], 'float32'), tf.float32)
model = gumbel1
run = model
with tf.GradientTape(persistent=False) as tape:
    tape.watch(x)
    y = run(x)
gradients = tape.gradient(y, [x, gumbel1.loc, gumbel1.scale], tf.constant(np.array([0.46225917, -0.67628056, 1.7099209], 'float32'), tf.float32))
check("gradient of x", gradients[0], "float32", [3], [3.7049226e-11, -1.6195438e-11, 1.3685335e-11], [1.45e-15, 9.37e-16, 9.02e-16])
print("all as expected")
