# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Each layer keeps its precision in every dtype
# every_layer/dtypes[dtype=float64,layer=gru]
# Seen on keras (keras 3.16.0, torch 2.13.0+cpu, numpy 2.4.6, python 3.11.7): fail: output at step 2 (forward: x, in
# eval): expected float64, got float32. Unexplained: no known fault gives these values.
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
keras.backend.set_floatx('float64')
keras.mixed_precision.set_global_policy('float64')

class CustomGru1(keras.layers.Layer):
    def __init__(self, layer, **options):
        super().__init__(**{**options, 'autocast': False})
        self.layer = layer

    def call(self, x):
        y = self.layer(x)
        return keras.ops.flip(y, 1)

gru1 = CustomGru1(keras.layers.GRU(units=4, use_bias=True, return_sequences=True, reset_after=True, go_backwards=True, name='gru1'), name='custom_gru1')
gru1.layer(keras.Input(shape=(3, 3), batch_size=2, dtype='float64'))  # builds the weights
model = gru1
gru1.layer.cell.kernel.assign(keras.ops.cast(np.array([-0.6443211128209287, 0.550877917234626, -0.7349987215449723, -0.6060185910886373, 0.4232094298331951, -0.5996082258423093, 0.8111841889449363, -0.7165569510807246, -0.28629227374294824, 0.10460628606149575, 0.19828264250490787, 0.4316786928802696, 0.03662234098537235, 0.29151312583626393, -0.7694084671895798, 1.0173309714288379, 0.07408307237703853, 0.05902222605776535, 0.5958123223092493, -0.6984175376116325, 0.1540966798986658, -0.42060733489048446, 0.02477299232919469, -0.797493016113553, -0.378886700126145, 0.24114355966069628, 0.40959269507579105, 0.1618799796015401, -0.33359642529430383, -0.724199131859462, -0.0670001882603114, -0.656148902625415, -0.34278361826884723, 0.34155973248760746, -0.2626101780305879, -0.5598467640492728], 'float64').reshape(3, 12)[..., np.r_[4:8, 0:4, 8:12]], gru1.layer.cell.kernel.dtype))
gru1.layer.cell.recurrent_kernel.assign(keras.ops.cast(np.array([0.9780144399755396, -0.5262351779690657, 0.45221303737857, -0.011701223738217435, -0.08170362881948309, 0.3333027913846408, 0.07798849190805679, -0.4289932020773167, -0.4631361712446499, 0.40900214027487375, -1.2226609182242547, -0.1349301443842446, 0.3104383984456359, -1.6451378645154773, 0.4467931418631903, 0.3661512746110999, -0.17285413661158278, -0.0552605970320522, -0.681974318972434, 0.2712580339494431, -0.27208233080158745, -0.31409243769722817, -0.7369982108416477, 0.0808778536538331, -1.061466639990762, 0.007752580036808876, 0.02461503518929172, -0.05169708914069603, -0.05755523054367356, -0.08224687021880348, 0.6064793979338932, 0.349808773825185, 0.3722343076352686, 0.10027590271235819, -0.2630827143911194, -0.17469580769917306, -0.2254536023986541, 1.3743444240309575, -0.1837327474624384, -0.632301371228652, 0.15213867078771284, 0.35993280422212837, 0.9982886013887833, -0.0018054541640148032, 0.6135574253880479, 0.08600922338723284, 0.8844671965065994, 0.47837324211543986], 'float64').reshape(4, 12)[..., np.r_[4:8, 0:4, 8:12]], gru1.layer.cell.recurrent_kernel.dtype))
gru1.layer.cell.bias.assign(keras.ops.cast(np.stack([np.array([-0.7306878880379262, 0.3815543122028865, 0.3340536087718203, -0.18414632094047023, 0.10904723740304384, -1.1317894712459038, -0.03051000701143257, -0.485761215159041, 0.4225133551282441, 0.12395327485486429, 0.4528449276416254, 0.416461715371624], 'float64')[..., np.r_[4:8, 0:4, 8:12]], np.zeros(12)]), gru1.layer.cell.bias.dtype))
x = keras.ops.cast(np.array([-2.528440820207886, -0.3153144588212123, -0.2597425938561852, 1.2290995050034819, -0.08384917246262358, -2.862891079262437, -1.4506367134008604, -0.6382489888397278, -0.21547771190036316, 1.2817564096380838, 0.773274295725072, -0.04932715751332829, -1.085546300030091, -2.5019885404696263, 0.4951818328907812, 0.6512665975997518, -1.8798621784482066, 0.7827732444276352], 'float64').reshape(2, 3, 3), 'float64')

def arranged(tensor, arrange):  # reads a weight, and lays it out as the expected values are
    return None if tensor is None else (arrange(read(tensor)[0]), read(tensor)[1])

x.requires_grad_()
y = model(x, training=False)
check("output", y, "float64", [2, 3, 4], [0.7542938790392332, 0.32498979703226166, 0.43849523912170807, 0.16822817221679306, -0.01609141631962802, 0.1293515463232268, -0.156854508156718, 0.5071720330681748], [1.79e-14, 1.93e-14, 1.94e-14, 1.38e-14, 1.36e-14, 1.48e-14, 1.28e-14, 1.84e-14], [0, 3, 7, 10, 13, 16, 20, 23])
print("all as expected")
