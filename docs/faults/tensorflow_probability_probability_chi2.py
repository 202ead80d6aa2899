# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# The chi-squared distribution is right in each regime of its parameters
# probability/chi2[regime=few,method=log_prob,dtype=float32]
# Seen on tensorflow-probability (tensorflow-probability 0.25.0, tensorflow 2.21.0, tf-keras 2.21.0, numpy 2.4.6,
# python 3.11.7): fail: gradient of chi2.df at step 2 (backward, in training): expected 1.361325, got -0.2220505,
# tolerance 1.4e-05, at [2]; 1 of 3 elements is wrong. Cause: at a concentration of exactly 1, the term (concentration
# - 1) log x gives no gradient by the concentration.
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
        self.df = tf.Variable(tf.constant(np.array([0.75, 1, 2], 'float32'), tf.float32))

    def __call__(self, x):
        d = tfd.Chi2(self.df)
        y = d.log_prob(x)
        return y

chi21 = Model()
x = tf.constant(np.array([0.013344519, 0.6920292, 1.0981603, 0.13134027, 2.1661859, 0.5734631, 2.9541118, 0.32743612, 1.5773671, 0.537141, 0.7042455, 1.5759354, 0.88476455, 2.013584, 3.9377365], 'float32').reshape(5, 3), tf.float32)
model = chi21
run = model
with tf.GradientTape(persistent=False) as tape:
    tape.watch(x)
    y = run(x)
gradients = tape.gradient(y, [x, chi21.df], tf.constant(np.array([0.7498743, 0.69545746, 0.113126524, -0.08434711, -0.5407713, -0.13264781, -1.28355, -1.0813363, 2.419407, 1.6499636, -0.096118845, -0.02032935, 0.21437728, 2.2143385, 1.4511708], 'float32').reshape(5, 3), tf.float32))
check("gradient of chi2.df", gradients[1], "float32", [3], [-1.4696377, 1.81526728, 1.3613248], [1.23e-05, 1.18e-05, 1.36e-05])
print("all as expected")
