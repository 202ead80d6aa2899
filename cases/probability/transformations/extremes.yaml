title: The sigmoid and the exponential stay right far out
matrix:
  point:
    sigmoid_low: {x: [-30, -28, -25], model: {sigmoid_transform: {}}}
    sigmoid_inverse: {x: [1e-12, 1e-11, 1e-10], model: {sigmoid_transform: {method: inverse}}}
    sigmoid_log_det: {x: [-120, 100, 150], model: {sigmoid_transform: {method: log_det}}}
    exp_inverse: {x: [1e-30, 1e-20, 1e30], model: {exp_transform: {method: inverse}}}
    softmax: {x: [200, 201, 199], model: {softmax_transform: {}}}
  dtype: [float32, float64]
dtype: $dtype
model: $point.model
inputs:
  x: {values: $point.x}
