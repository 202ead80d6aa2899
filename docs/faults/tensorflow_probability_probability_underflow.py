# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# The `log_prob` is right where the density itself underflows
# probability/underflow[family=geometric,dtype=float32]
# Seen on tensorflow-probability (tensorflow-probability 0.25.0, tensorflow 2.21.0, tf-keras 2.21.0, numpy 2.4.6,
# python 3.11.7): fail: output at step 1 (forward: x, in training): expected -120, got -inf, tolerance 0.00069, at
# [0]; 3 of 3 elements are wrong. Cause: a logit is turned into a chance, which rounds to 0 or 1, before its logarithm
# is taken.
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
        self.logits = tf.Variable(tf.constant(np.array([120], 'float32').reshape(()), tf.float32))

    def __call__(self, x):
        d = tfd.Geometric(logits=self.logits)
        y = d.log_prob(x)
        return y

geometric1 = Model()
x = tf.constant(np.array([1, 2, 3], 'float32'), tf.float32)
model = geometric1
run = model
with tf.GradientTape(persistent=False) as tape:
    y = run(x)
check("output", y, "float32", [3], [-120, -240, -360], [0.000692, 0.000905, 0.00111])
print("all as expected")
