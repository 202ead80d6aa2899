# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# The gradient of LayerNorm's bias depends on the upstream gradient
# layer_norm/second_derivative_of_bias
# Seen on keras (keras 3.16.0, torch 2.13.0+cpu, numpy 2.4.6, python 3.11.7): fail: second derivative by the upstream
# gradient at step 1 (second_derivative: x, in training): expected -1.3273196, got 0, tolerance 2.7e-06, at [0, 3]; 8
# of 8 elements are wrong. Cause: several faults fit: beta is ignored; or the gradient of a bias is treated as a
# constant when it is differentiated again; or the upstream gradient is treated as a constant when gradients are
# differentiated again.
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
os.environ['KERAS_BACKEND'] = 'torch'
import torch

def read(tensor):
    return tensor.detach().cpu().double().numpy(), str(tensor.dtype)[len("torch."):]

import keras
keras.backend.set_floatx('float32')
keras.mixed_precision.set_global_policy('float32')
layer_norm1 = keras.layers.LayerNormalization(axis=-1, epsilon=1e-05, scale=False, name='layer_norm1')
model = layer_norm1
model(keras.Input(shape=(4,), batch_size=2, dtype='float32'))  # builds the weights
layer_norm1.beta.assign(keras.ops.cast(np.array([-0.38321474, -0.4965661, -0.30194744, 1.3482884], 'float32'), layer_norm1.beta.dtype))
x = keras.ops.cast(np.array([-1.3026553, 0.47816783, 0.575394, 0.076423645, -0.86183375, 2.5819964, -3.0530376, 0.27745667], 'float32').reshape(2, 4), 'float32')
y = model(x, training=True)
upstream = keras.ops.cast(np.array([-1.6574727, -0.55192983, 0.44112355, 1.0467962, -0.3562599, -0.6993373, 0.40702102, 1.0162115], 'float32').reshape(2, 4), 'float32').requires_grad_()
first = torch.autograd.grad(y, [layer_norm1.beta.value], upstream, create_graph=True)
total = sum((a * b).sum() for a, b in zip(first, [keras.ops.cast(np.array([-1.1034408, -0.639049, 1.5550783, -1.3273196], 'float32'), 'float32')]))
second = torch.autograd.grad(total, [layer_norm1.beta.value] + [upstream], materialize_grads=True)
check("second derivative by the upstream gradient", second[1], "float32", [2, 4], [-1.10344076, -0.639048994, 1.55507827, -1.32731962, -1.10344076, -0.639048994, 1.55507827, -1.32731962], [2.55e-06, 1.86e-06, 3.32e-06, 2.67e-06, 2.55e-06, 1.86e-06, 3.32e-06, 2.67e-06])
print("all as expected")
