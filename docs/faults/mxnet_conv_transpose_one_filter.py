# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# A transposed convolution from many channels to one has gradients
# conv_transpose/one_filter[channels=8]
# Seen on mxnet (mxnet 1.9.1, numpy 1.23.5, python 3.11.7): error: MXNetError: could not create a primitive descriptor
# for a reorder primitive
import numpy as np

def check(name, tensor, dtype, shape, expected, tolerance, at=slice(None)):
    assert tensor is not None, f"{name}: missing"
    tensor = (np.array(float(tensor)), "bool") if isinstance(tensor, bool) else tensor
    values, found = tensor if isinstance(tensor, tuple) else read(tensor)
    assert found in dtype.split() and list(values.shape) == shape, f"{name}: got {found} {values.shape}"
    actual = values.ravel()[at].astype("float64")
    right = np.where(np.isfinite(expected), abs(actual - expected) <= tolerance, ~np.isfinite(actual))
    assert right.all(), f"{name}: expected {expected}, got {actual.tolist()}"

import mxnet as mx

def read(array):
    return array.asnumpy(), np.dtype(array.dtype).name

from mxnet.gluon import nn
conv_transpose1 = nn.Conv2DTranspose(1, (1, 1), strides=(1, 1), padding=(0, 0), dilation=(1, 1), output_padding=(0, 0), groups=1, use_bias=True, in_channels=8)
model = conv_transpose1
model.initialize('zeros')
conv_transpose1.weight.set_data(mx.nd.array(np.array([0.5491791, 1.0068347, 0.117937595, 0.014472787, -0.22396354, 0.0028685709, 0.51570106, 0.062379986], 'float32').reshape(1, 1, 8, 1).transpose(2, 3, 0, 1).copy(), dtype='float32'))
conv_transpose1.bias.set_data(mx.nd.array(np.array([-0.036525287], 'float32'), dtype='float32'))
x = mx.nd.array(np.array([-0.040783413, 0.19357769, -0.2903231, 0.8904318, 1.72759, 0.40929738, 0.54960805, 0.46039465, 1.1917936, -1.3190678, 0.51125884, 0.74277747, 0.31983158, 0.15710263, 0.8873747, -0.5527153, -2.53723, 0.2776742, -0.5391406, -0.6469246, -1.3761214, -1.1043414, 1.093945, 0.08412291, 0.31023946, -0.25583392, -0.7805847, 0.7966174, 0.14674687, -0.95051384, 1.2275175, 0.44892594], 'float32').reshape(1, 8, 2, 2), dtype='float32')
x.attach_grad('write')

def arranged(tensor, arrange):  # reads a weight, and lays it out as the expected values are
    return None if tensor is None else (arrange(read(tensor)[0]), read(tensor)[1])

with mx.autograd.record(train_mode=True):
    y = model(x)
mx.nd.waitall()
y.backward(mx.nd.array(np.array([-0.43214938, -0.2438713, -0.9547789, -0.022611119], 'float32').reshape(1, 1, 2, 2), dtype='float32'), train_mode=True)
mx.nd.waitall()
check("gradient of x", x.grad, "float32", [1, 8, 2, 2], [-0.237327398, -0.435103011, -0.0287615947, -0.0035294975, 0.213835668, -0.002738851, -0.0116605779, -0.0014104813], [5.73e-07, 1.18e-06, 1.12e-07, 5.67e-08, 5.67e-07, 5.52e-08, 7.85e-08, 5.25e-08], [0, 4, 9, 13, 18, 22, 27, 31])
check("gradient of conv_transpose.kernel", arranged(conv_transpose1.weight.grad(), lambda a: a.transpose(2, 3, 0, 1)), "float32", [1, 1, 8, 1], [0.2274772, -1.38155703, -0.698284247, -1.01127698, 1.55813336, -0.18237057, 0.655594151, -1.01377205], [2.41e-06, 4.82e-06, 3.85e-06, 4.16e-06, 5.23e-06, 3.95e-06, 3.8e-06, 4.64e-06])
check("gradient of conv_transpose.bias", conv_transpose1.bias.grad(), "float32", [1], [-1.65341071], [5.13e-06])
print("all as expected")
