title: A transform is right at the end of its range, and its log-determinant where its value overflows
matrix:
  point:
    sigmoid_ends: {x: [0, 1], model: {sigmoid_transform: {method: inverse}}}
    power_overflows: {x: [2], model: {power_transform: {method: log_det, weights: {exponent: 300}}}}
model: $point.model
inputs:
  x: {values: $point.x}
steps: [{forward: x}]
