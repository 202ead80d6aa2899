# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# The generalized Pareto distribution is right in each regime of its parameters
# probability/generalized_pareto[regime=exponential,method=cdf,dtype=float32]
# Seen on tensorflow-probability (tensorflow-probability 0.25.0, tensorflow 2.21.0, tf-keras 2.21.0, numpy 2.4.6,
# python 3.11.7): fail: gradient of generalized_pareto.concentration at step 2 (backward, in training): expected
# -0.50994787, got 0, tolerance 2.8e-06, at [1]; 3 of 3 elements are wrong. Cause: at a concentration of 0 the
# exponential formula is used, which has no gradient by the concentration.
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
        self.concentration = tf.Variable(tf.constant(np.array([0, 0, 0], 'float32'), tf.float32))
        self.loc = tf.Variable(tf.constant(np.array([-1.5, 0.25, 2], 'float32'), tf.float32))
        self.scale = tf.Variable(tf.constant(np.array([0.5, 1.25, 3], 'float32'), tf.float32))

    def __call__(self, x):
        d = tfd.GeneralizedPareto(self.loc, self.scale, self.concentration)
        y = d.cdf(x)
        return y

generalized_pareto1 = Model()
x = tf.constant(np.array([-0.67193645, 0.5773887, 2.6382968, -1.4148508, 0.3321279, 2.4397748, -0.9605208, 0.32156122, 3.3902736, -0.8339206, 1.4995849, 3.216663, -0.5624829, 1.8845885, 5.6724877], 'float32').reshape(5, 3), tf.float32)
model = generalized_pareto1
run = model
with tf.GradientTape(persistent=False) as tape:
    tape.watch(x)
    y = run(x)
gradients = tape.gradient(y, [x, generalized_pareto1.concentration, generalized_pareto1.loc, generalized_pareto1.scale], tf.constant(np.array([0.7498743, 0.69545746, 0.113126524, -0.08434711, -0.5407713, -0.13264781, -1.28355, -1.0813363, 2.419407, 1.6499636, -0.096118845, -0.02032935, 0.21437728, 2.2143385, 1.4511708], 'float32').reshape(5, 3), tf.float32))
check("gradient of generalized_pareto.concentration", gradients[1], "float32", [3], [-0.385437674, -0.509947874, -0.482853549], [2.42e-06, 2.77e-06, 2.66e-06])
print("all as expected")
