title: A composition applies its transforms in order, and adds their log-determinants
matrix:
  chain:
    affine_exp: {maps: [affine, exp], weights: {}}
    exp_power: {maps: [exp, power], weights: {exponent2: -1.5}}
    sigmoid_affine: {maps: [sigmoid, affine], weights: {factor2: -2}}
    three: {maps: [affine, sigmoid, power], weights: {factor1: -0.5}}
    single: {maps: [exp], weights: {}}
  method: [forward, inverse, log_det, inverse_log_det]
  dtype: [float32, float64]
dtype: $dtype
model:
  composed_transform: {method: $method, transforms: $chain.maps, batch: [3], weights: $chain.weights}
