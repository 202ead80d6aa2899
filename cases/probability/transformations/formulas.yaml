title: Each transform, its inverse and their log-determinants are right
matrix:
  method: [forward, inverse, log_det, inverse_log_det]
  map:
    affine: {affine_transform: {method: $method, batch: [3], weights: {shift: [-1, 0.5, 2], factor: [0.5, 1.5, 3]}}}
    affine_decreasing: {affine_transform: {method: $method, batch: [3], weights: {shift: [-1, 0.5, 2], factor: [-0.5, -1.5, 3]}}}
    exp: {exp_transform: {method: $method}}
    power: {power_transform: {method: $method, batch: [3], weights: {exponent: [0.5, 2, 3]}}}
    power_decreasing: {power_transform: {method: $method, batch: [3], weights: {exponent: [-0.5, -1, -2]}}}
    sigmoid: {sigmoid_transform: {method: $method}}
    softmax: {softmax_transform: {method: $method}}
    abs: {abs_transform: {method: $method}}
  dtype: [float32, float64]
exclude:
  - {method: [log_det, inverse_log_det], map: [softmax, abs]}
dtype: $dtype
model: $map
inputs:
  x: {shape: [5, 3]}
