# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Multi-head attention has right gradients where the scores are large and equal
# attention/multi_head_large_scores
# Seen on torch (torch 2.13.0+cpu, numpy 2.4.6, python 3.11.7): imprecise: gradient of
# multi_head_attention.value_kernel at step 2 (backward, in training): expected -352.74152, got -352.66663, tolerance
# 0.0018, at [1, 1]; 9 of 9 elements are wrong. Cause: the shares are recomputed as exp(score - logsumexp), which
# cancels when the scores are large.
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

class MultiHeadAttention1(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.layer = torch.nn.MultiheadAttention(3, 1, bias=True, batch_first=True)

    def forward(self, x):
        return self.layer(x, x, x, need_weights=False)[0]

multi_head_attention1 = MultiHeadAttention1()
multi_head_attention1.layer.in_proj_weight.data.copy_(torch.tensor(np.concatenate([np.array([0.1849676, -0.14874715, -0.4233868, -0.4715756, 0.11187233, 0.82893056, 0.028583262, -0.03283469, -0.33576673], 'float32').reshape(3, 3), np.array([0.29341355, 1.073849, 1.0919826, 0.0011071473, -0.089116745, -0.34361887, 0.24681596, 0.09074948, 0.1761857], 'float32').reshape(3, 3), np.array([0.07956574, -0.01761374, -0.32670957, 0.5797109, 0.116260596, -0.42717692, 0.06337551, 0.21596996, 0.9100901], 'float32').reshape(3, 3)], -1).T.copy()))
multi_head_attention1.layer.in_proj_bias.data.copy_(torch.tensor(np.concatenate([np.array([0.094596416, -0.7970896, 0.6180294], 'float32'), np.array([-0.08013684, -0.38722518, -0.1361989], 'float32'), np.array([-0.7507473, -0.31853583, 0.09724336], 'float32')], -1).T.copy()))
multi_head_attention1.layer.out_proj.weight.data.copy_(torch.tensor(np.array([0.6804073, 0.80862606, -0.44373706, -0.8279032, -0.6045549, -0.559392, -0.48792908, -0.20528084, -0.57570094], 'float32').reshape(3, 3).T.copy()))
multi_head_attention1.layer.out_proj.bias.data.copy_(torch.tensor(np.array([-0.001004203, 0.43791187, 0.5220681], 'float32')))
x = torch.tensor(np.array([300] * 6, 'float32').reshape(1, 2, 3)).requires_grad_()
model = multi_head_attention1

def arranged(tensor, arrange):  # reads a weight, and lays it out as the expected values are
    return None if tensor is None else (arrange(read(tensor)[0]), read(tensor)[1])

y = model(x)
y.backward(torch.tensor(np.array([1.2770432, 0.99135303, -0.02223138, -1.3777093, 0.30981347, 0.86693466], 'float32').reshape(1, 2, 3)))
check("gradient of multi_head_attention.value_kernel", arranged(multi_head_attention1.layer.in_proj_weight.grad, lambda a: a[6:9].T), "float32", [3, 3], [182.65112, -352.74152, -211.28494, 182.65112, -352.74152, -211.28494, 182.651124, -352.74152, -211.28494], [0.00187, 0.00181, 0.00145, 0.00187, 0.00177, 0.00145, 0.00182, 0.00183, 0.00141])
print("all as expected")
