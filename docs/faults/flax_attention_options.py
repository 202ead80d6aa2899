# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Attention heeds its scale, its bias, shared key heads and a value of another depth
# attention/options[options=value_depth,shape=2x3x8]
# Seen on flax (flax 0.12.8, jax 0.10.2, optax 0.2.9, numpy 2.4.6, python 3.11.7): error: ValueError: value shape
# should be [2, 3, 1, 8]: but got (2, 3, 1, 5)
import numpy as np

def check(name, tensor, dtype, shape, expected, tolerance, at=slice(None)):
    assert tensor is not None, f"{name}: missing"
    tensor = (np.array(float(tensor)), "bool") if isinstance(tensor, bool) else tensor
    values, found = tensor if isinstance(tensor, tuple) else read(tensor)
    assert found in dtype.split() and list(values.shape) == shape, f"{name}: got {found} {values.shape}"
    actual = values.ravel()[at].astype("float64")
    right = np.where(np.isfinite(expected), abs(actual - expected) <= tolerance, ~np.isfinite(actual))
    assert right.all(), f"{name}: expected {expected}, got {actual.tolist()}"

import jax
import jax.numpy as jnp
from flax import nnx
jax.config.update('jax_enable_x64', False)

def read(array):
    return np.asarray(array).astype(np.float64), array.dtype.name

rngs = nnx.Rngs(0)

class Attention1(nnx.Module):
    def __init__(self):
        self.key = nnx.Param(jnp.asarray(np.zeros((2, 3, 8)), 'float32'))
        self.value = nnx.Param(jnp.asarray(np.zeros((2, 3, 5)), 'float32'))

    def __call__(self, x):
        key = self.key[...]
        value = self.value[...]
        return nnx.dot_product_attention(x[:, :, None], key[:, :, None], value[:, :, None])[:, :, 0]

attention1 = Attention1()
model = nnx.Sequential(attention1)
attention1.key[...] = jnp.asarray(np.array([1.159164, -0.8378334, 2.0186903, -0.753443, -0.7676731, -2.089899, -1.4358956, 0.09967119, -0.287282, 0.41451067, -0.8777232, -1.288203, 1.3311459, 0.056874923, 2.140913, -2.0047204, -0.7322587, -1.1373098, -0.48448884, -0.951426, -0.33093795, -2.203553, -0.1818539, 1.3448557, -0.16051212, -0.8880041, -1.3220794, -0.75221586, -1.0534861, -0.92219335, -1.1400511, -0.9093689, -0.21585003, 1.3173038, -0.035833366, -0.28613332, 0.7065612, 0.91624993, 1.6646565, -0.06623625, 0.6280842, -0.87053555, 0.21036401, -0.661985, -0.41344965, -0.45790505, -0.56429017, 0.4474724], 'float32').reshape(2, 3, 8), attention1.key[...].dtype)
attention1.value[...] = jnp.asarray(np.array([-1.2346841, -0.30350924, 1.5445514, -0.84618014, -0.9713835, 1.2535094, -0.022626007, -0.48129392, 1.1142346, -0.52961504, 0.72917384, 0.39587176, -0.92101663, -1.1557235, 2.332928, -0.5985526, -0.63764995, 0.5926856, -0.05931141, -0.3737153, 0.6147794, -1.1607324, -0.2394432, 0.6641468, -1.3034688, -1.3477831, 0.12202708, -2.5540783, 2.222458, 0.6375194], 'float32').reshape(2, 3, 5), attention1.value[...].dtype)
x = jnp.asarray(np.array([-0.38104507, -0.50778985, -0.8105574, -1.7813038, -1.1418357, -0.64642495, -0.77060926, -1.6257025, 0.05902782, -0.1608955, -0.87508285, 0.7644757, -0.06297502, 0.47268993, 0.827829, 1.493725, -0.030235566, 0.6520019, 0.44161266, -0.3580178, -0.20595849, 0.1700864, 0.9017578, 1.1542126, -0.7669158, -0.5974193, 2.0131574, 0.024727711, 0.9821946, 0.7363254, -0.9782231, -1.1236968, -1.2687621, 2.2367976, -0.89320344, 0.95127386, -0.6200076, 1.0257329, 2.2593658, -0.18720217, 1.4563712, -0.49190956, 0.42590013, 0.8658387, 0.14198327, 1.4567657, -0.53353006, 0.30383742], 'float32').reshape(2, 3, 8), 'float32')
model.eval()
graph, parameters, others = nnx.split(model, nnx.Param, ...)

def apply(parameters, x, others):
    merged = nnx.merge(graph, parameters, others, copy=True)
    return merged(x), nnx.state(merged, nnx.Not(nnx.Param))

run = lambda parameters, x: apply(parameters, x, others)
y, pull_back, moved = jax.vjp(run, parameters, x, has_aux=True)
nnx.update(model, moved)
check("output", y, "float32", [2, 3, 5], [0.25204183, 0.22966497, -0.494865224, -0.12771795, -0.983627694, -1.13572151, -0.585956844, -0.16671739], [3.9e-06, 3.98e-06, 3.35e-06, 2.87e-06, 3.88e-06, 4.02e-06, 3.28e-06, 2.72e-06], [0, 4, 8, 12, 17, 21, 25, 29])
print("all as expected")
