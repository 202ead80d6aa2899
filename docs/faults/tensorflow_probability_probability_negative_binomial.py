# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# The negative binomial distribution is right in each regime of its parameters
# probability/negative_binomial[regime=logits,method=cdf,dtype=float32]
# Seen on tensorflow-probability (tensorflow-probability 0.25.0, tensorflow 2.21.0, tf-keras 2.21.0, numpy 2.4.6,
# python 3.11.7): fail: gradient of negative_binomial.failures at step 2 (backward, in training): expected -0.113188,
# got -0.113105, tolerance 4.1e-05, at [0]; 1 of 3 elements is wrong. Cause: at a whole parameter the series of the
# incomplete beta function ends, and its derivative's is cut off with it.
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
        self.logits = tf.Variable(tf.constant(np.array([-1.5, 0.25, 2], 'float32'), tf.float32))
        self.failures = tf.Variable(tf.constant(np.array([2, 3.5, 5.25], 'float32'), tf.float32))

    def __call__(self, x):
        d = tfd.NegativeBinomial(self.failures, logits=self.logits)
        y = d.cdf(x)
        return y

negative_binomial1 = Model()
x = tf.constant(np.array([1, 5, 18, -0, 3, 36, -0, 3, 50, -0, 2, 43, -0, 6, 47], 'float32').reshape(5, 3), tf.float32)
model = negative_binomial1
run = model
with tf.GradientTape(persistent=False) as tape:
    y = run(x)
gradients = tape.gradient(y, [negative_binomial1.logits, negative_binomial1.failures], tf.constant(np.array([0.7498743, 0.69545746, 0.113126524, -0.08434711, -0.5407713, -0.13264781, -1.28355, -1.0813363, 2.419407, 1.6499636, -0.096118845, -0.02032935, 0.21437728, 2.2143385, 1.4511708], 'float32').reshape(5, 3), tf.float32))
check("gradient of negative_binomial.failures", gradients[1], "float32", [3], [-0.1131876, -0.09545158, -0.4815586], [4.09e-05, 5.12e-05, 0.000212])
print("all as expected")
