# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Epsilon is used as given, inside the root
# batch_norm/epsilon[epsilon=0,mode=train,layout=rows]
# Seen on torch (torch 2.13.0+cpu, numpy 2.4.6, python 3.11.7): error: ValueError: batch_norm eps must be positive
# during training, but got 0.0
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

batch_norm1 = torch.nn.BatchNorm1d(3, eps=0.0, momentum=0.1)
batch_norm1.weight.data.copy_(torch.tensor(np.array([1.6162014, 1.6492802, 1.5707065], 'float32')))
batch_norm1.bias.data.copy_(torch.tensor(np.array([-0.23819819, -0.31658053, 0.66406786], 'float32')))
batch_norm1.running_mean.data.copy_(torch.tensor(np.array([-0.009280601, 0.009301451, -0.014869803], 'float32')))
batch_norm1.running_var.data.copy_(torch.tensor(np.array([5.2615032e-05, 0.000188641, 0.00012098629], 'float32')))
x = torch.tensor(np.array([0.012152258, -0.008929096, 0.015126159, -0.0054756566, 0.0030134046, -0.004523428, -0.0033198188, 0.019055033, -0.0020388167, -0.012202533, -0.009204376, -0.0149449175, -0.00021415506, 0.009613473, 0.001629228, 0.0064154644, -0.012005499, 0.00599406], 'float32').reshape(6, 3)).requires_grad_()
model = batch_norm1
model.train()
y = model(x)
check("output", y, "float32", [6, 3], [2.32730027, 3.19319007, -0.13785326, 2.41523524, -1.69158495, -0.19203734, 1.15857656, 1.64509556], [7.16e-06, 7.83e-06, 3.73e-06, 6.74e-06, 5.21e-06, 3.05e-06, 4.98e-06, 4.8e-06], [0, 2, 5, 7, 10, 12, 15, 17])
print("all as expected")
