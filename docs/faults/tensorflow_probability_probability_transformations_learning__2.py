# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# A map's parameters learn
# probability/transformations/learning[method=forward,map=power]
# Seen on tensorflow-probability (tensorflow-probability 0.25.0, tensorflow 2.21.0, tf-keras 2.21.0, numpy 2.4.6,
# python 3.11.7): fail: output at step 4 (forward: x, in training): expected 5.2512442, got 5.7380257, tolerance
# 2.5e-05, at [3, 2]; 15 of 15 elements are wrong. Cause: a map remembers its result for an input, and gives it again
# after its parameters have changed.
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
import tf_keras as keras
keras.backend.set_floatx('float32')
keras.mixed_precision.set_global_policy('float32')
tfd, tfb = tfp.distributions, tfp.bijectors

def read(tensor):
    tensor = tf.convert_to_tensor(tensor)
    return np.asarray(tensor.numpy(), 'float64'), tensor.dtype.name

class Model(tf.Module):
    def __init__(self):
        self.exponent = tf.Variable(tf.constant(np.array([1.3244833, 2.0461361, 2.3801508], 'float32'), tf.float32))

    def __call__(self, x):
        t = tfb.Power(self.exponent)
        y = t.forward(x)
        return y

power_transform1 = Model()
x = tf.constant(np.array([1.8445692, 0.5241283, 2.2202065, 1.7370073, 1.3758293, 1.1818576, 0.82970494, 1.1463448, 1.8109747, 1.639115, 0.6742616, 2.0834715, 1.1476988, 0.84706, 1.4574686], 'float32').reshape(5, 3), tf.float32)
model = power_transform1
run = model
with tf.GradientTape(persistent=False) as tape:
    tape.watch(x)
    y = run(x)
gradients = tape.gradient(y, [x, power_transform1.exponent], tf.constant(np.array([0.7498743, 0.69545746, 0.113126524, -0.08434711, -0.5407713, -0.13264781, -1.28355, -1.0813363, 2.419407, 1.6499636, -0.096118845, -0.02032935, 0.21437728, 2.2143385, 1.4511708], 'float32').reshape(5, 3), tf.float32))
optimizer = keras.optimizers.SGD(learning_rate=0.015625)
optimizer.apply_gradients(zip([gradients[1]], [power_transform1.exponent]))
with tf.GradientTape(persistent=False) as tape:
    tape.watch(x)
    y = run(x)
check("output", y, "float32", [5, 3], [2.19200313, 6.06225496, 1.92953102, 0.787174794, 3.82579812, 0.44399265, 5.25124419, 1.19313956, 2.34224743], [9.08e-06, 3.61e-05, 9.25e-06, 5.44e-06, 1.74e-05, 4.8e-06, 2.48e-05, 6.47e-06, 1.08e-05], [0, 2, 4, 6, 8, 10, 11, 12, 14])
print("all as expected")
