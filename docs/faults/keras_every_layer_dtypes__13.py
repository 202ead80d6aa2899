# Written by layerproof; it needs only the framework. Expected values are from a float64 reference.
#
# Each layer keeps its precision in every dtype
# every_layer/dtypes[dtype=float64,layer=resize]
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
resize1 = keras.layers.Resizing(height=6, width=8, interpolation='bilinear', data_format='channels_last', name='resize1')
model = resize1
model(keras.Input(shape=(3, 4, 2), batch_size=2, dtype='float64'))  # builds the weights
x = keras.ops.cast(np.array([0.053072864202477595, -0.16112481119412178, -0.20427619810546996, 1.1280386357274368, 1.0661099615287, -0.45314046865795615, -0.01088880291410251, -0.8357702503940081, -0.34853055137568756, -0.6356746782915853, 0.2124719664549798, 1.8857085353069327, 0.19711540084479834, -0.45344579666708545, -0.46177957518270235, 0.4670587725820028, 0.7502746421392277, 0.9406691761279912, 0.44846419022884576, -0.7406054804722634, 0.28978547695649093, 0.8804117002140307, 1.5037025751119035, 0.3098256155123055, 0.7290704730651782, 0.7861271885275918, -2.1925965941293493, -1.3908132818530978, -0.7665343260348787, -0.2946214499679789, -0.6557242280238411, 0.6406245608280569, -0.47246682887266, 0.8842579621387812, 0.7418548818355759, 0.6540640652784449, 0.6758629910684582, 0.02666586454474035, 0.6208703824223157, -0.7499638285754809, -1.496521601724247, 0.6523638163239839, 1.9170968797170425, 0.3918241064890271, -0.24106634880886238, -1.3145240278486117, -0.3036989688162605, 0.9554782020714907], 'float64').reshape(2, 3, 4, 2), 'float64')
x.requires_grad_()
y = model(x, training=False)
check("output", y, "float64", [2, 6, 8, 2], [0.05307286420247759, -0.4674283491576803, 0.8918521679098987, 0.6748220291616323, 0.40681305812904794, 0.23850824955555414, 0.9073378080571692, 0.9554782020714907], [9.04e-15, 1.39e-14, 2.79e-14, 1.77e-14, 2.04e-14, 1.78e-14, 2.85e-14, 2.28e-14], [0, 27, 55, 82, 109, 136, 164, 191])
print("all as expected")
