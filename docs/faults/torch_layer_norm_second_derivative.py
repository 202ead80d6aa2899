# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# The gradients of LayerNorm can be differentiated again
# layer_norm/second_derivative[center=true,scale=false,layout=rows]
# Seen on torch (torch 2.13.0+cpu, numpy 2.4.6, python 3.11.7): error: RuntimeError: Expected a proper Tensor but got
# None (or an undefined Tensor in C++) for argument #1 'other'
import numpy as np

def check(name, tensor, dtype, shape, expected, tolerance, at=slice(None)):
    assert tensor is not None, f"{name}: missing"
    tensor = (np.array(float(tensor)), "bool") if isinstance(tensor, bool) else tensor
    values, found = tensor if isinstance(tensor, tuple) else read(tensor)
    assert found in dtype.split() and list(values.shape) == shape, f"{name}: got {found} {values.shape}"
    actual = values.ravel()[at].astype("float64")
    right = np.where(np.isfinite(expected), abs(actual - expected) <= tolerance, ~np.isfinite(actual))
    assert right.all(), f"{name}: expected {expected}, got {actual.tolist()}"

import torch

def read(tensor):
    return tensor.detach().cpu().double().numpy(), str(tensor.dtype)[len("torch."):]

layer_norm1 = torch.nn.LayerNorm([5], eps=1e-05)
layer_norm1.weight = None
layer_norm1.bias.data.copy_(torch.tensor(np.array([-0.47179455, 0.40669966, 1.246594, -0.2824983, 1.7122468], 'float32')))
x = torch.tensor(np.array([0.9428307, 1.2635556, 0.48206505, -0.79010624, 0.9281078, -0.12777835, -0.042097297, -0.9958773, 1.4659998, 0.4313474, -1.1284359, 0.17016104, -0.46113294, -0.935909, -1.2042443, 0.11358953, -0.46158987, -0.01576072, 1.6299083, 0.1630564, -0.9915282, -2.387346, -0.82873887, -2.068369, 0.8237435, -1.2117064, -0.42249337, -1.1355951, -3.0058324, 0.77747494], 'float32').reshape(6, 5)).requires_grad_()
model = layer_norm1
upstream = torch.tensor(np.array([0.24341075, 0.6401454, -0.9465775, 0.12784511, -0.39446166, 0.8282902, 0.6594663, -0.3307226, -0.89222777, -1.4744333, -0.70806164, -0.3824482, -0.010001868, 0.4284635, 1.1831577, 2.138893, 0.02613322, 1.405251, 0.30524167, -0.37046325, -0.68326354, 0.40736717, -0.16175243, 1.2946538, -0.12728778, -0.36781424, 0.6691275, 0.7802795, -0.33178914, -0.5249448], 'float32').reshape(6, 5)).requires_grad_()
first = torch.autograd.grad(model(x), [x, layer_norm1.bias], upstream, create_graph=True)
total = sum((gradient * direction).sum() for gradient, direction in zip(first, [torch.tensor(np.array([0.041791644, 0.34805846, 1.7139515, 0.2679315, -0.30846038, 0.767224, -0.21540378, 0.6764327, -0.27736863, 0.18726718, 1.7392389, -0.5193664, 0.9248492, 0.2274498, 1.3085436, 1.9998627, 0.44137654, 0.11500621, -0.28776002, -1.327726, -0.1492035, 1.1325504, -1.813517, -0.097974226, -0.39357087, 0.249425, 0.7486813, -1.1061635, 2.4414206, -1.3319818], 'float32').reshape(6, 5)), torch.tensor(np.array([-1.9275947, -1.4535025, 1.5582098, 0.6255465, 1.1634988], 'float32'))]))
second = torch.autograd.grad(total, [x, layer_norm1.bias] + [upstream], materialize_grads=True)
check("second derivative by x", second[0], "float32", [6, 5], [0.31367696, 0.24045969, 0.04597741, 0.86808232, 1.00409789, 0.21087316, -0.30676003, -0.32642707], [4.39e-06, 3.59e-06, 4.71e-06, 9.55e-06, 7.39e-06, 4.48e-06, 3.75e-06, 4.47e-06], [0, 4, 8, 12, 17, 21, 25, 29])
check("second derivative by layer_norm.beta", second[1], "float32", [5], [0, 0, 0, 0, 0], [9.4e-38, 9.4e-38, 9.4e-38, 9.4e-38, 9.4e-38])
check("second derivative by the upstream gradient", second[2], "float32", [6, 5], [-2.36928596, 0.23382951, 0.633587045, 2.54490682, 1.29572636, -0.68757785, -2.04074203, 1.2016249], [8.4e-06, 6.64e-06, 5.53e-06, 1.04e-05, 6.99e-06, 8.1e-06, 9.09e-06, 7.65e-06], [0, 4, 8, 12, 17, 21, 25, 29])
print("all as expected")
