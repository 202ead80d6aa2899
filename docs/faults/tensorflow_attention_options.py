# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Attention heeds its scale, its bias, shared key heads and a value of another depth
# attention/options[options=one_key_head,shape=2x4x3x8]
# Seen on tensorflow (tensorflow 2.21.0, keras 3.16.0, numpy 2.4.6, python 3.11.7): error: InvalidArgumentError:
# Expected dimension 4 at axis 2 of the input shaped [2,3,1,8] but got dimension 1
import numpy as np

def draws(seed, count):  # uniform in (0, 1), the same in every language and NumPy release
    bits = np.arange(count, dtype=np.uint32) * np.uint32(0x9E3779B1) + np.uint32(seed)
    bits = (bits ^ bits >> 16) * np.uint32(0x85EBCA6B)
    bits = (bits ^ bits >> 13) * np.uint32(0xC2B2AE35)
    return ((bits ^ bits >> 16) + 0.5) / 2**32

def normal(seed, count, mean, std):
    first, second = draws(seed, 2 * count).reshape(-1, 2).T
    return mean + std * np.sqrt(-2 * np.log(first)) * np.cos(2 * np.pi * second)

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

class CustomAttention1(keras.layers.Layer):
    def __init__(self, **options):
        super().__init__(**options)
        self.key = self.add_weight(name='key', shape=(2, 1, 3, 8), initializer='zeros')
        self.value = self.add_weight(name='value', shape=(2, 1, 3, 8), initializer='zeros')

    def call(self, x):
        y = keras.ops.dot_product_attention(keras.ops.swapaxes(x, 1, 2), keras.ops.swapaxes(keras.ops.convert_to_tensor(self.key), 1, 2), keras.ops.swapaxes(keras.ops.convert_to_tensor(self.value), 1, 2))
        return keras.ops.swapaxes(y, 1, 2)

attention1 = CustomAttention1(name='custom_attention1')
model = attention1
attention1.key.assign(keras.ops.cast(np.array([0.9750256, 0.4848444, -0.8134563, -0.35985446, 3.0200992, -0.19197254, -0.62239146, 1.0895878, 0.44635612, -0.2410447, 1.9295694, -0.94581676, 0.0462457, -0.7572283, 1.8239121, -0.43358156, 1.2440461, 0.97963697, 0.8964026, 0.3806118, 0.2294256, -0.24268566, -0.615428, -0.718298, -0.7936872, -0.83391047, -1.5204289, 0.8189938, -0.36909458, -0.5822224, 0.6864505, 0.2212175, -1.7201381, -0.5976548, -0.16399457, 2.3566513, -1.0064938, -0.4437295, 1.0099964, -0.97215146, -0.3419984, 0.31983832, -0.86674863, -0.7102247, -0.35567024, -2.0529351, -1.5050606, 1.7839671], 'float32').reshape(2, 1, 3, 8), attention1.key.dtype))
attention1.value.assign(keras.ops.cast(np.array([-0.30981013, -0.9809053, -1.1667165, 2.1741726, -0.77569133, 0.8074088, 0.4622681, -0.5967097, 0.2866996, -1.1616348, 0.19917145, 1.3033723, -0.6155814, -1.3092346, -0.8866193, 0.6762681, -1.5245143, -0.25932685, 2.213073, 1.011196, 0.079567716, -0.68298906, 0.28170213, -0.1575638, 1.0257875, 0.77428204, 0.37797144, 1.5844017, -0.7308462, 0.14257863, 0.8146833, 0.37778753, -0.2931797, -0.008987868, -0.1605162, 0.38461885, -0.3775297, -0.16230412, 0.33775407, 0.76662093, 0.76253897, -1.2191684, 0.24366735, 1.2863666, -0.068643086, -0.081064604, -0.058792595, -0.5471371], 'float32').reshape(2, 1, 3, 8), attention1.value.dtype))
x = keras.ops.cast(np.array(normal(3338943587, 192, 0, 1), 'float32').reshape(2, 4, 3, 8), 'float32')
with tf.GradientTape() as tape:
    tape.watch(x)
    y = model(x, training=False)
check("output", y, "float32", [2, 4, 3, 8], [0.041689065, 1.30822688, 0.253491764, 0.755789042, -0.024916371, 0.518321697, -0.312848212, 0.633253917], [1.72e-06, 3.77e-06, 2.22e-06, 3.52e-06, 1.23e-06, 2.41e-06, 1.75e-06, 2.87e-06], [0, 27, 55, 82, 109, 136, 164, 191])
print("all as expected")
