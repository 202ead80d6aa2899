# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Adam takes a finite step in float16
# optimizer/half_precision
# Seen on mlx (mlx 0.32.5, numpy 2.4.6, python 3.11.7): fail: dense.kernel at the end: expected -0.426, got nan,
# tolerance 0.12, at [0, 1]; 1 of 2 elements is wrong. Cause: Adam holds its moments and epsilon in float16, where
# small ones are zero.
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

dense1 = nn.Linear(1, 2, bias=False)
model = dense1
model.set_dtype(mx.float16)
dense1.weight = mx.array(np.array([-0.70410156, -0.42626953], 'float32').reshape(1, 2).T.copy(), dtype=mx.float16)
x = mx.array(np.array([1], 'float32').reshape(1, 1), dtype=mx.float16)

def arranged(tensor, arrange):  # reads a weight, and lays it out as the expected values are
    return None if tensor is None else (arrange(read(tensor)[0]), read(tensor)[1])

def apply(*arrays):
    [x, dense1.weight] = arrays
    return model(x)

[y], gradients = mx.vjp(apply, [x, dense1.weight], [mx.array(np.array([1, 0], 'float32').reshape(1, 2), dtype=mx.float16)])
mx.eval(y, model.parameters())
mx.eval(gradients)
import mlx.optimizers as optim
optimizer = optim.Adam(learning_rate=0.125, betas=[0.9, 0.999], eps=1e-08, bias_correction=True)
updated = optimizer.apply_gradients({'all': [gradients[1]]}, {'all': [dense1.weight]})
[dense1.weight] = updated['all']
mx.eval(model.parameters())
check("dense.kernel", arranged(dense1.weight, lambda a: a.T), "float16 or float32", [1, 2], [-0.8291, -0.4263], [0.364, 0.124])
print("all as expected")
