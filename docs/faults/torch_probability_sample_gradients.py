# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Gradients flow rightly through reparameterized draws
# probability/sample_gradients[family=chi2,dtype=float64]
# Seen on torch (torch 2.13.0+cpu, numpy 2.4.6, python 3.11.7): imprecise: gradient of chi2.df at step 2 (backward, in
# training): expected 2.0320390228132, got 2.0321559601718, tolerance 5e-12, at [0]; 3 of 3 elements are wrong. Cause:
# the gradient of a draw is an approximation, good to three or four digits.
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

torch.distributions.Distribution.set_default_validate_args(False)
torch.manual_seed(0)

class Chi21(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.df = torch.nn.Parameter(torch.empty((3,)))

    def forward(self, x):
        D = torch.distributions
        d = D.Chi2(self.df)
        y = d.rsample((5,))
        return y

chi21 = Chi21()
chi21.to(dtype=torch.float64)
chi21.df.data.copy_(torch.tensor(np.array([8.16741838568123, 7.126226537686307, 6.644708227075171], 'float64')))
x = torch.tensor(np.array([0], 'float64'))
model = chi21
y = model(x)
if y.requires_grad:
    y.backward(torch.tensor(np.array([0.749874272808482, 0.6954574849066568, 0.11312652217437809, -0.08434710593405643, -0.5407713130304522, -0.1326478154982833, -1.2835500546357161, -1.0813362003308078, 2.419406779865084, 1.649963558981092, -0.09611884150247044, -0.020329351425266595, 0.21437728720115024, 2.2143385960290893, 1.4511707855518492], 'float64').reshape(5, 3)))
check("gradient of chi2.df", chi21.df.grad, "float64", [3], [2.03203902281325, 1.68097706360661, 3.379120428584601], [5.01e-12, 6.07e-12, 2.9e-12])
print("all as expected")
