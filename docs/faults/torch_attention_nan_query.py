# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# A query of NaN gives NaN, not zeros
# attention/nan_query[length=4]
# Seen on torch (torch 2.13.0+cpu, numpy 2.4.6, python 3.11.7): fail: output at step 2 (forward: x, in eval): expected
# nan, got 0, tolerance 0, at [0, 0, 0, 0]; 16 of 16 elements are wrong. Cause: a query whose scores are all NaN is
# treated as fully masked, and gives zeros.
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

class Attention1(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.key = torch.nn.Parameter(torch.empty((1, 1, 4, 4)))
        self.value = torch.nn.Parameter(torch.empty((1, 1, 4, 4)))

    def forward(self, x):
        return torch.nn.functional.scaled_dot_product_attention(x, self.key, self.value)

attention1 = Attention1()
attention1.key.data.copy_(torch.tensor(np.array([-1.0641471, 0.9724025, 0.36541107, 1.2547235, -0.52542883, 0.069141544, 1.3032876, 0.06649301, -0.57130545, -0.7413835, 0.363118, 2.874962, -0.3747948, -0.3337744, -1.1430516, 1.7532657], 'float32').reshape(1, 1, 4, 4)))
attention1.value.data.copy_(torch.tensor(np.array([0.68976426, 0.8011896, -0.24587983, -0.4953894, 0.07986194, 2.732306, 0.61467505, 0.38318887, 0.553564, -2.0314708, -1.0498395, -0.358272, 0.6197821, 2.9483387, 0.14720656, -0.027772292], 'float32').reshape(1, 1, 4, 4)))
x = torch.tensor(np.array([np.nan] * 16, 'float32').reshape(1, 1, 4, 4)).requires_grad_()
model = attention1
model.eval()
with torch.no_grad():
    y = model(x)
check("output", y, "float32", [1, 1, 4, 4], [np.nan, np.nan, np.nan, np.nan, np.nan, np.nan, np.nan, np.nan], [0, 0, 0, 0, 0, 0, 0, 0], [0, 2, 4, 6, 9, 11, 13, 15])
print("all as expected")
