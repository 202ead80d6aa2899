# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# A map's parameters learn
# probability/transformations/learning[method=log_det,map=composed]
# Seen on tensorflow-probability (tensorflow-probability 0.25.0, tensorflow 2.21.0, tf-keras 2.21.0, numpy 2.4.6,
# python 3.11.7): fail: output at step 4 (forward: x, in training): expected -1.5423371, got -1.4648714, tolerance
# 6.5e-06, at [4, 1]; 15 of 15 elements are wrong. Unexplained: no known fault gives these values.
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
        self.shift1 = tf.Variable(tf.constant(np.array([0.56506604, -1.7077433, 1.6605892], 'float32'), tf.float32))
        self.factor1 = tf.Variable(tf.constant(np.array([0.7175658, 0.808256, 1.1634666], 'float32'), tf.float32))
        self.shift3 = tf.Variable(tf.constant(np.array([1.5813702, 1.0129008, -0.2716178], 'float32'), tf.float32))
        self.factor3 = tf.Variable(tf.constant(np.array([1.8200161, 1.5778536, 1.863259], 'float32'), tf.float32))

    def __call__(self, x):
        t = tfb.Chain([tfb.Shift(self.shift1)(tfb.Scale(self.factor1)), tfb.Sigmoid(), tfb.Shift(self.shift3)(tfb.Scale(self.factor3))][::-1])
        y = t.forward_log_det_jacobian(x, 0)
        if t.is_constant_jacobian:  # then it is given once for all points, as documented
            y = tf.broadcast_to(y, x.shape)
        return y

composed_transform1 = Model()
x = tf.constant(np.array([1.0080105, -0.8790637, -1.0054747, -1.1198255, -1.4230747, -1.1858042, 0.52190405, -1.4489964, -0.42106134, 0.7698687, 0.43042952, -0.54328436, 1.1303813, 0.74853504, 0.67172676], 'float32').reshape(5, 3), tf.float32)
model = composed_transform1
run = model
with tf.GradientTape(persistent=False) as tape:
    tape.watch(x)
    y = run(x)
gradients = tape.gradient(y, [x, composed_transform1.shift1, composed_transform1.factor1, composed_transform1.shift3, composed_transform1.factor3], tf.constant(np.array([0.7498743, 0.69545746, 0.113126524, -0.08434711, -0.5407713, -0.13264781, -1.28355, -1.0813363, 2.419407, 1.6499636, -0.096118845, -0.02032935, 0.21437728, 2.2143385, 1.4511708], 'float32').reshape(5, 3), tf.float32))
optimizer = keras.optimizers.SGD(learning_rate=0.015625)
optimizer.apply_gradients(zip([gradients[1], gradients[2], gradients[3], gradients[4]], [composed_transform1.shift1, composed_transform1.factor1, composed_transform1.shift3, composed_transform1.factor3]))
with tf.GradientTape(persistent=False) as tape:
    tape.watch(x)
    y = run(x)
check("output", y, "float32", [5, 3], [-1.53250572, -0.753319611, -2.7378702, -1.35916237, -1.0274564, -1.67581012, -1.58270758, -1.54233713, -1.90001793], [6.46e-06, 5.83e-06, 9.22e-06, 6.37e-06, 5.68e-06, 6.65e-06, 6.43e-06, 6.53e-06, 7.46e-06], [0, 2, 4, 6, 8, 10, 12, 13, 14])
print("all as expected")
