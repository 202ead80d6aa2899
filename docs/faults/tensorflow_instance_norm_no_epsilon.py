# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# An epsilon of zero is allowed where the variance is not zero
# instance_norm/no_epsilon
# Seen on tensorflow (tensorflow 2.21.0, keras 3.16.0, numpy 2.4.6, python 3.11.7): error: ValueError: Argument
# `epsilon` must be positive. Received: epsilon=0.0
import numpy as np

def check(name, tensor, dtype, shape, expected, tolerance, at=slice(None)):
    assert tensor is not None, f"{name}: missing"
    tensor = (np.array(float(tensor)), "bool") if isinstance(tensor, bool) else tensor
    values, found = tensor if isinstance(tensor, tuple) else read(tensor)
    assert found in dtype.split() and list(values.shape) == shape, f"{name}: got {found} {values.shape}"
    actual = values.ravel()[at].astype("float64")
    right = np.where(np.isfinite(expected), abs(actual - expected) <= tolerance, ~np.isfinite(actual))
    assert right.all(), f"{name}: expected {expected}, got {actual.tolist()}"

import os
os.environ['KERAS_BACKEND'] = 'tensorflow'
import tensorflow as tf

def read(tensor):
    tensor = tf.convert_to_tensor(tensor)  # an embedding's gradient is sparse
    return np.asarray(tensor.numpy(), 'float64'), tensor.dtype.name

import keras
keras.backend.set_floatx('float32')
keras.mixed_precision.set_global_policy('float32')
instance_norm1 = keras.layers.GroupNormalization(groups=-1, axis=1, epsilon=0.0, name='instance_norm1')
model = instance_norm1
model(keras.Input(shape=(3, 5), batch_size=2, dtype='float32'))  # builds the weights
instance_norm1.gamma.assign(keras.ops.cast(np.array([1.4819223, 0.5556645, 1.0881853], 'float32'), instance_norm1.gamma.dtype))
instance_norm1.beta.assign(keras.ops.cast(np.array([2.2697825, 0.46641254, -0.45447], 'float32'), instance_norm1.beta.dtype))
x = keras.ops.cast(np.array([0.8287986, -0.48017797, -0.29234043, 0.9680759, -1.152011, -1.0119416, -0.8028234, 0.60091853, -0.4811939, -1.1831412, -0.7301948, -0.8381145, -0.94700885, 0.22400178, -0.15093763, 0.25686947, -0.86075085, 0.3215145, 0.49894565, -1.4176439, -1.0955962, 3.1969934, -0.0076480913, -1.0402728, -1.8911617, -0.70967066, -0.09999491, -0.3418124, -0.4326277, 0.051130608], 'float32').reshape(2, 3, 5), 'float32')
with tf.GradientTape() as tape:
    tape.watch(x)
    y = model(x, training=True)
check("output", y, "float32", [2, 3, 5], [3.83675726, 0.20364112, 0.549300218, -1.56335897, 3.36653875, 1.51350523, -2.11171995, 1.01632281], [8.47e-06, 7.24e-06, 3.92e-06, 6.65e-06, 7.69e-06, 4.74e-06, 6.59e-06, 5.62e-06], [0, 4, 8, 12, 17, 21, 25, 29])
gradients = tape.gradient(y, [x, instance_norm1.gamma, instance_norm1.beta], keras.ops.cast(np.array([0.11228137, -0.12879474, -0.04465043, -0.58204323, -0.03631724, 0.6577545, -2.751458, -0.5017862, -0.70975596, -2.3845131, 0.5402663, -0.2377654, -0.7407858, -1.130818, 0.4956242, 0.17394266, -1.3832711, -0.6059825, 1.065786, 0.5852764, 1.6921713, 0.762374, -0.91950005, -1.6125063, 0.66916364, -0.040074807, 0.6381226, 1.8174993, 1.6993637, -0.32568163], 'float32').reshape(2, 3, 5), y.dtype))
check("gradient of x", gradients[0], "float32", [2, 3, 5], [0.633330586, -0.052199002, 0.3291035, -1.65130383, -1.38674164, 0.12807457, -4.44795614, -3.41897085], [4.51e-06, 3.59e-06, 4.98e-06, 8.34e-06, 6.13e-06, 3.32e-06, 1.89e-05, 1.17e-05], [0, 4, 8, 12, 17, 21, 25, 29])
check("gradient of instance_norm.gamma", gradients[1], "float32", [3], [0.46715066, 2.40061797, -1.7013316], [1.28e-05, 1.95e-05, 1.82e-05])
check("gradient of instance_norm.beta", gradients[2], "float32", [3], [-0.84377278, -5.09805608, 2.71575047], [1.02e-05, 1.88e-05, 1.44e-05])
check("instance_norm.gamma", instance_norm1.gamma.value, "float32", [3], [1.48192227, 0.55566448, 1.08818531], [3.69e-06, 2.02e-06, 2.93e-06])
check("instance_norm.beta", instance_norm1.beta.value, "float32", [3], [2.26978254, 0.466412544, -0.454470009], [4.35e-06, 1.35e-06, 1.37e-06])
print("all as expected")
