# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# RMSNorm keeps its precision in every dtype
# rms_norm/dtypes[dtype=float64,std=1,layout=rows]
# Seen on mlx (mlx 0.32.5, numpy 2.4.6, python 3.11.7): imprecise: output at step 2 (forward: x, in eval): expected
# -2.467839348640814, got -2.46783903721184, tolerance 4.4e-14, at [2, 4]; 30 of 30 elements are wrong. Cause: some
# part of a float64 computation is done in float32.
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

rms_norm1 = nn.RMSNorm(5, eps=0.0009765625)
model = rms_norm1
model.set_dtype(mx.float64)
rms_norm1.weight = mx.array(np.array([0.9212364612030797, 1.5299205748015083, 1.3607966789859347, 0.7533022316056304, 1.7973006016691215], 'float64'), dtype=mx.float64)
x = mx.array(np.array([0.9428307045029981, 1.2635556124829257, 0.48206504574489356, -0.7901062532741674, 0.9281077904083554, -0.1277783557076322, -0.04209729584484422, -0.9958773330677664, 1.4659998566697967, 0.4313474004239475, -1.128435804012238, 0.17016104564008305, -0.46113293988199483, -0.9359089823783245, -1.204244253689015, 0.11358953311807359, -0.46158986192812046, -0.015760720282536708, 1.6299083219551016, 0.1630564077460873, -0.991528220597589, -2.387346102095649, -0.8287388442212958, -2.0683689158311123, 0.823743543138435, -1.2117063995878288, -0.4224933796257184, -1.1355950628565956, -3.005832336823181, 0.7774749152207642], 'float64').reshape(6, 5), dtype=mx.float64)
model.eval()

def apply(*arrays):
    [x, rms_norm1.weight] = arrays
    return model(x)

[y], gradients = mx.vjp(apply, [x, rms_norm1.weight], [mx.array(np.array([-0.963208632892182, -0.40154477097716645, -0.4975061307184055, -0.49119588045960955, 1.1388118814804693, -0.13881402051684075, -1.1197712895072003, 1.1466574625439094, -0.5999798921883586, 0.7212386589847345, 0.8926681500926111, 1.5747319534571949, -1.0542809379861584, -1.0760599002780304, -0.5260349253054296, 2.421262803404655, -0.21974440853600755, 1.4426553787762673, -0.22426484296460464, -1.0789303367328422, -0.44496444755862674, 2.352521089466588, 0.07976126323702362, 0.3247553795050406, 0.6371158252272051, -1.40036684812664, 0.48551106658411186, 0.320511568583387, -1.557011659800972, -1.69337436291911], 'float64').reshape(6, 5), dtype=mx.float64)])
mx.eval(y, model.parameters())
check("output", y, "float64", [6, 5], [0.9467386196481118, 1.8182114791210964, 1.3491732348738636, -0.7154857178344721, -2.4678393486408137, -0.02809235226092793, -2.3257932786057767, -0.7037223403013493, 0.8809270052293636], [2.64e-14, 3.16e-14, 2.68e-14, 2.11e-14, 4.41e-14, 1.06e-14, 3.94e-14, 2.05e-14, 2.35e-14], [0, 4, 8, 12, 14, 17, 21, 25, 29])
print("all as expected")
