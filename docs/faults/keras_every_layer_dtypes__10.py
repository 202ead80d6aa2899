# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Each layer keeps its precision in every dtype
# every_layer/dtypes[dtype=float64,layer=lstm]
# Seen on keras (keras 3.16.0, torch 2.13.0+cpu, numpy 2.4.6, python 3.11.7): error: RuntimeError: expected m1 and m2
# to have the same dtype, but got: float != double
import numpy as np

def draws(seed, count):  # uniform in (0, 1), the same in every language and NumPy release
    bits = np.arange(count, dtype=np.uint32) * np.uint32(0x9E3779B1) + np.uint32(seed)
    bits = (bits ^ bits >> 16) * np.uint32(0x85EBCA6B)
    bits = (bits ^ bits >> 13) * np.uint32(0xC2B2AE35)
    return ((bits ^ bits >> 16) + 0.5) / 2**32

def normal(seed, count, mean, std):
    first, second = draws(seed, 2 * count).reshape(-1, 2).T
    return mean + std * np.sqrt(-2 * np.log(first)) * np.cos(2 * np.pi * second)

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
lstm1 = keras.layers.LSTM(units=4, use_bias=True, return_sequences=True, name='lstm1')
model = lstm1
model(keras.Input(shape=(3, 3), batch_size=2, dtype='float64'))  # builds the weights
lstm1.cell.kernel.assign(keras.ops.cast(np.array([0.44653534677331036, 0.45265369654868143, 0.16941123451946855, -0.219481267462748, -0.36124972006271544, 0.6978150938977389, 0.5450947892578897, 0.24513530564734828, -1.465491170244269, 0.5132845754247184, -0.2730175706977652, -0.3212461126230044, 0.48424749447829973, -0.37910525120792804, 0.5180134150814381, 0.35911000833995355, -0.30783791617247164, 1.0690308550717251, 0.360571065080893, 0.3400026690410842, -0.38404256767159956, -0.481902488771592, 0.4613585159912386, 0.8770045783398241, -0.6135894879641308, -0.07124436142433112, -0.9837573517611856, 0.0755177544756274, 0.23285659266655753, 0.11728438710762075, -0.043831658158032916, 0.3589830917872187, 0.33933431214115906, -0.9399668659283458, 1.5058234680728142, -0.8884088430418446, -1.0358198219149537, -0.1400361081152072, 0.3515925026242519, 1.5446556992102725, -0.6803451066039418, 0.7340740180850296, -1.8490947131990507, -0.16133203068793345, -0.08413515604799018, -0.7987931726175344, -1.71170299434039, 0.11851690102314955], 'float64').reshape(3, 16), lstm1.cell.kernel.dtype))
lstm1.cell.recurrent_kernel.assign(keras.ops.cast(np.array(normal(3664047193, 64, 0, 0.5), 'float64').reshape(4, 16), lstm1.cell.recurrent_kernel.dtype))
lstm1.cell.bias.assign(keras.ops.cast(np.array([0.22183731218943323, 0.5058857319003965, -0.38007266327187506, -0.725568916572108, 0.25553942926837253, -1.1603207532651076, 0.7927945243876976, -0.3628442416560213, 0.1686702128646665, -0.6681224618863835, -0.05540867917135329, 0.31986580512913626, 0.3684413511587913, 0.05992064070094337, 0.10528232781747549, 0.5745202057244968], 'float64'), lstm1.cell.bias.dtype))
x = keras.ops.cast(np.array([-2.528440820207886, -0.3153144588212123, -0.2597425938561852, 1.2290995050034819, -0.08384917246262358, -2.862891079262437, -1.4506367134008604, -0.6382489888397278, -0.21547771190036316, 1.2817564096380838, 0.773274295725072, -0.04932715751332829, -1.085546300030091, -2.5019885404696263, 0.4951818328907812, 0.6512665975997518, -1.8798621784482066, 0.7827732444276352], 'float64').reshape(2, 3, 3), 'float64')
x.requires_grad_()
y = model(x, training=False)
check("output", y, "float64", [2, 3, 4], [0.0809269779331696, 0.14523271933362442, 0.15920570888891514, 0.12392747344569388, -0.03772393281653674, 0.03341385645445619, -0.03525851267002812, 0.0018003840102868], [7.14e-15, 7.49e-15, 1.23e-14, 7.3e-15, 8.77e-15, 7.3e-15, 1.65e-14, 4.37e-15], [0, 3, 7, 10, 13, 16, 20, 23])
print("all as expected")
