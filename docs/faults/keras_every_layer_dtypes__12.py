# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Each layer keeps its precision in every dtype
# every_layer/dtypes[dtype=float64,layer=multi_head_attention]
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

class CustomMultiHeadAttention1(keras.layers.Layer):
    def __init__(self, layer, **options):
        super().__init__(**{**options, 'autocast': False})
        self.layer = layer

    def call(self, x):
        return self.layer(x, x)

multi_head_attention1 = CustomMultiHeadAttention1(keras.layers.MultiHeadAttention(num_heads=2, key_dim=2, use_bias=True, name='multi_head_attention1'), name='custom_multi_head_attention1')
multi_head_attention1.layer(keras.Input(shape=(3, 4), batch_size=2, dtype='float64'), keras.Input(shape=(3, 4), batch_size=2, dtype='float64'))  # builds the weights
model = multi_head_attention1
multi_head_attention1.layer._query_dense.kernel.assign(keras.ops.cast(np.array([-0.4723189108694676, -0.19218415250867318, 1.139195725776313, -0.2602655091288844, 0.1119695058219317, -0.8209196513204805, -0.03210641851557024, -0.2918256649569759, -0.2702178699440296, 0.18806956705159092, -0.5178073659318394, -0.08733618656806959, -0.16049057703546182, -0.7017951385256552, 0.8339922707823861, 0.3626407252409999], 'float64').reshape(4, 4).reshape((4, 2, 2)), multi_head_attention1.layer._query_dense.kernel.dtype))
multi_head_attention1.layer._query_dense.bias.assign(keras.ops.cast(np.array([-0.06526580642008645, 0.5874785371418375, 0.30108696788823897, 0.03780056037014606], 'float64').reshape((2, 2)), multi_head_attention1.layer._query_dense.bias.dtype))
multi_head_attention1.layer._key_dense.kernel.assign(keras.ops.cast(np.array([-0.3485316726385213, -0.07232247846866706, 0.40795302746016354, -0.5477130952573003, 0.034426922168899504, 0.19070008464148502, -1.0456552446870147, -1.0586313472004119, -0.6026238849670114, -0.47656102698943004, 0.1578192722418418, -0.061836310871923185, 1.2441660918180049, 0.5413826967502318, 0.21948444702316985, 1.2024294848566957], 'float64').reshape(4, 4).reshape((4, 2, 2)), multi_head_attention1.layer._key_dense.kernel.dtype))
multi_head_attention1.layer._key_dense.bias.assign(keras.ops.cast(np.array([-0.14104173855800137, 0.5303601781960704, -0.2518443851051644, -0.48251986410058895], 'float64').reshape((2, 2)), multi_head_attention1.layer._key_dense.bias.dtype))
multi_head_attention1.layer._value_dense.kernel.assign(keras.ops.cast(np.array([-0.25637957418869445, 0.07542020453723094, 0.11713867129258367, -0.1326677211436144, 0.14058507049014535, -0.6726547139929705, -0.32852367880614103, 0.5544147150035666, -0.2932275376606058, 0.7398088136273786, -0.5961546932151868, -0.5106263336873761, 0.25649522983294565, -0.04387517835378748, 0.2932860451944962, 1.0834600019952298], 'float64').reshape(4, 4).reshape((4, 2, 2)), multi_head_attention1.layer._value_dense.kernel.dtype))
multi_head_attention1.layer._value_dense.bias.assign(keras.ops.cast(np.array([0.4694164846018854, 0.07535962719793354, 0.4749661521766872, -0.05395891939722228], 'float64').reshape((2, 2)), multi_head_attention1.layer._value_dense.bias.dtype))
multi_head_attention1.layer._output_dense.kernel.assign(keras.ops.cast(np.array([0.6656073892671833, -0.028222728633989193, 0.3297452131210245, 0.4090115053363419, -0.7287709568581985, -0.1223755872131881, -0.592855499376115, 0.5725114578778614, 0.2217269508700338, -0.25046917404277286, -0.16702769430473985, -0.7298764005392927, 0.10833592095505633, 0.20773840526698403, 0.1891114106569804, -1.0224324602663193], 'float64').reshape(4, 4).reshape((2, 2, 4)), multi_head_attention1.layer._output_dense.kernel.dtype))
multi_head_attention1.layer._output_dense.bias.assign(keras.ops.cast(np.array([1.006517772487457, -0.23100453591785597, -0.7042254511596353, -0.29750199370115554], 'float64'), multi_head_attention1.layer._output_dense.bias.dtype))
x = keras.ops.cast(np.array([-0.4807601358016726, 0.5162851520579762, -0.6303218412221815, 1.1948664023768036, -0.005559382073678283, -0.43438907261381604, -0.06662162981660981, -1.2020661265594463, 0.8464577641460609, 0.17678749814757713, 0.6213454123452149, 0.33276229442757965, -1.4204899475511055, -0.8011565311972573, -0.4432757022462618, 0.772945616041247, -0.669059645400575, 0.3799004854366269, -1.623291431147392, 1.3216519009834562, 0.15511083667878522, -0.42396556599108765, 0.30212054956382933, -0.7403049701200263], 'float64').reshape(2, 3, 4), 'float64')

def arranged(tensor, arrange):  # reads a weight, and lays it out as the expected values are
    return None if tensor is None else (arrange(read(tensor)[0]), read(tensor)[1])

x.requires_grad_()
y = model(x, training=False)
check("output", y, "float64", [2, 3, 4], [1.3514131070249253, -0.6561027291528443, -0.6917856797931383, -0.8895771246429403, -0.1823668291629005, 2.1243468082597916, 2.76073611266333, -1.6013960500674043], [4.07e-14, 4.51e-14, 4.38e-14, 3.16e-14, 2.59e-14, 5.44e-14, 6.63e-14, 5.66e-14], [0, 3, 7, 10, 13, 16, 20, 23])
print("all as expected")
