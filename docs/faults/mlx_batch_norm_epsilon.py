# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Epsilon is used as given, inside the root
# batch_norm/epsilon[epsilon=0,mode=eval,layout=rows]
# Seen on mlx (mlx 0.32.5, numpy 2.4.6, python 3.11.7): error: ValueError: [BatchNorm] 'eps' must be positive but got
# 0.0.
import numpy as np

def check(name, tensor, dtype, shape, expected, tolerance, at=slice(None)):
    assert tensor is not None, f"{name}: missing"
    tensor = (np.array(float(tensor)), "bool") if isinstance(tensor, bool) else tensor
    values, found = tensor if isinstance(tensor, tuple) else read(tensor)
    assert found in dtype.split() and list(values.shape) == shape, f"{name}: got {found} {values.shape}"
    actual = values.ravel()[at].astype("float64")
    right = np.where(np.isfinite(expected), abs(actual - expected) <= tolerance, ~np.isfinite(actual))
    assert right.all(), f"{name}: expected {expected}, got {actual.tolist()}"

import mlx.core as mx
import mlx.nn as nn
mx.set_default_device(mx.cpu)

def read(array):
    wide = array.astype(mx.float32) if array.dtype == mx.bfloat16 else array  # NumPy has no bfloat16
    mx.eval(wide)
    return np.array(wide), str(array.dtype).split(".")[-1]

batch_norm1 = nn.BatchNorm(3, momentum=0.1, eps=0.0, affine=True)
model = batch_norm1
batch_norm1.weight = mx.array(np.array([1.6162014, 1.6492802, 1.5707065], 'float32'), dtype=mx.float32)
batch_norm1.bias = mx.array(np.array([-0.23819819, -0.31658053, 0.66406786], 'float32'), dtype=mx.float32)
batch_norm1.running_mean = mx.array(np.array([-0.009280601, 0.009301451, -0.014869803], 'float32'), dtype=mx.float32)
batch_norm1.running_var = mx.array(np.array([5.2615032e-05, 0.000188641, 0.00012098629], 'float32'), dtype=mx.float32)
x = mx.array(np.array([0.012152258, -0.008929096, 0.015126159, -0.0054756566, 0.0030134046, -0.004523428, -0.0033198188, 0.019055033, -0.0020388167, -0.012202533, -0.009204376, -0.0149449175, -0.00021415506, 0.009613473, 0.001629228, 0.0064154644, -0.012005499, 0.00599406], 'float32').reshape(6, 3), dtype=mx.float32)
model.eval()

def apply(*arrays):
    [x, batch_norm1.weight, batch_norm1.bias] = arrays
    return model(x)

[y], gradients = mx.vjp(apply, [x, batch_norm1.weight, batch_norm1.bias], [mx.array(np.array([-2.1281054, -1.6360239, 0.70214605, -0.8327597, -0.1346314, -2.5821238, -0.9821509, 0.34107915, 0.55280876, 1.1085627, -2.332728, -3.0125535, -0.9944999, 0.3113373, 0.35500258, 0.73171204, 0.6355893, -1.3208507], 'float32').reshape(6, 3), dtype=mx.float32)])
mx.eval(y, model.parameters())
check("output", y, "float32", [6, 3], [4.53732174, 4.94747893, 2.14152589, 0.854645014, -2.53878944, 1.78192388, 3.2590894, 3.64341889], [1.08e-05, 1.2e-05, 6.81e-06, 5.91e-06, 7.83e-06, 7.04e-06, 8.92e-06, 8.67e-06], [0, 2, 5, 7, 10, 12, 15, 17])
mx.eval(gradients)
check("gradient of x", gradients[0], "float32", [6, 3], [-474.169583, 100.266168, -368.726212, 40.9573228, -280.117654, -221.587527, 163.034967, -188.616942], [0.00123, 0.000458, 0.000961, 0.000341, 0.000794, 0.000676, 0.000615, 0.000583], [0, 2, 5, 7, 10, 12, 15, 17])
check("gradient of batch_norm.gamma", gradients[1], "float32", [3], [-7.6382666, 4.63954955, -1.8215172], [3.05e-05, 2.14e-05, 2.05e-05])
check("gradient of batch_norm.beta", gradients[2], "float32", [3], [-3.09724116, -2.81537744, -5.30557054], [1.17e-05, 1.14e-05, 1.6e-05])
check("batch_norm.gamma", batch_norm1.weight, "float32", [3], [1.6162014, 1.64928019, 1.57070649], [3.78e-06, 3.78e-06, 3.59e-06])
check("batch_norm.beta", batch_norm1.bias, "float32", [3], [-0.238198191, -0.316580534, 0.664067864], [6.77e-07, 7.92e-07, 1.26e-06])
check("batch_norm.running_mean", batch_norm1.running_mean, "float32", [3], [-0.00928060059, 0.00930145103, -0.0148698026], [2.23e-08, 2.26e-08, 2.92e-08])
check("batch_norm.running_var", batch_norm1.running_var, "float32", [3], [5.26150325e-05, 0.000188641003, 0.000120986289], [1.66e-10, 3.48e-10, 2.4e-10])
print("all as expected")
