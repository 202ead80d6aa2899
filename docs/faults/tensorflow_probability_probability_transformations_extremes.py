# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# The sigmoid and the exponential stay right far out
# probability/transformations/extremes[point=sigmoid_low,dtype=float64]
# Seen on tensorflow-probability (tensorflow-probability 0.25.0, tensorflow 2.21.0, tf-keras 2.21.0, numpy 2.4.6,
# python 3.11.7): fail: output at step 1 (forward: x, in training): expected 1.38879438647711e-11, got
# 1.3887943864964e-11, tolerance 1.8e-24, at [2]; 2 of 3 elements are wrong. Cause: below -9, or -20 in float64, the
# sigmoid is taken as exp(x), which is too large by a factor of 1 + exp(x).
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
    def __call__(self, x):
        t = tfb.Sigmoid()
        y = t.forward(x)
        return y

sigmoid_transform1 = Model()
x = tf.constant(np.array([-30, -28, -25], 'float64'), tf.float64)
model = sigmoid_transform1
run = model
with tf.GradientTape(persistent=False) as tape:
    tape.watch(x)
    y = run(x)
check("output", y, "float64", [3], [9.357622968839299e-14, 6.914400106935423e-13, 1.388794386477114e-11], [9.16e-26, 1.61e-25, 1.79e-24])
print("all as expected")
