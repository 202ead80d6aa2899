# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Each layer keeps its precision in every dtype
# every_layer/dtypes[dtype=float64,layer=gelu_erf]
# Seen on tf-keras (tf-keras 2.21.0, tensorflow 2.21.0, numpy 2.4.6, python 3.11.7): imprecise: output at step 2
# (forward: x, in eval): expected -0.1640898651214759, got -0.1640898689360771, tolerance 6e-15, at [0, 5]; 31 of 32
# elements are wrong. Cause: some part of a float64 computation is done in float32.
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

def read(tensor):
    tensor = tf.convert_to_tensor(tensor)  # an embedding's gradient is sparse
    return np.asarray(tensor.numpy(), 'float64'), tensor.dtype.name

import tf_keras as keras
keras.backend.set_floatx('float64')
keras.mixed_precision.set_global_policy('float64')
gelu1 = keras.layers.Activation(activation='gelu', name='gelu1')
model = gelu1
model(keras.Input(shape=(8,), batch_size=4, dtype='float64'))  # builds the weights
x = tf.cast(np.array([1.825835255956637, 1.386088298845709, -1.75814820642587, -2.093206195966747, -0.7134772276081618, -0.9262935854929807, 1.2606560139485345, -0.44597438393052274, 0.48206168796692644, 1.0564318431809132, 0.9243445282535007, 0.6843406328163816, -1.0344849207651636, -0.8590166570035399, -0.3787678957597357, -2.1599859706074276, -0.5910234533480235, 0.10073136432642214, -1.4033892809226298, 0.050912721560462296, 0.000431628653781717, -0.5174263855053083, 0.17605516944261376, 0.14420783026894818, -1.3533780065836705, -0.20424026351763616, 0.04888682460923431, -1.7405083906817465, -0.7357976103576346, -0.8036094274058437, 0.731193052267263, 1.2125825463215938], 'float64').reshape(4, 8), 'float64')
with tf.GradientTape() as tape:
    tape.watch(x)
    y = model(x, training=False)
check("output", y, "float64", [4, 8], [1.7638708980514777, -0.16964722606899618, -0.16408986512147586, 0.902841990334276, -0.16765055549001573, -0.1126225424826685, 0.10032938684120385, -0.07116050108113595, 1.075991509610302], [2.18e-14, 5.6e-15, 6.01e-15, 1.37e-14, 6.15e-15, 1.01e-14, 3.63e-15, 1.03e-14, 1.49e-14], [0, 4, 5, 9, 13, 18, 22, 27, 31])
print("all as expected")
