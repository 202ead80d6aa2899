title: Constant data gives beta, and finite gradients
why: The variance is zero, and rounding must not push it below.
tags: [hard_data]
matrix:
  value: [0, 0.1, -7.3]
  layout:
    rows: {shape: [6, 3], axis: 1}
    channels_first: {shape: [2, 3, 4, 5], axis: 1}
    channels_last: {shape: [2, 4, 5, 3], axis: -1}
model:
  batch_norm: {axis: $layout.axis, epsilon: 0.001}
inputs:
  x: {shape: $layout.shape, constant: $value}
steps:
  - forward: x
  - backward
