title: The input gradient goes through the batch statistics
why: Keras 3.0.4 treated them as constants. The right gradient is [0.439, -0.248, -0.401, 0.210].
sources: [https://github.com/keras-team/keras/pull/19102]
tags: [reported]
model:
  batch_norm: {axis: 1, epsilon: 1e-3, weights: default}
inputs:
  x: {shape: [4, 1], values: [1, 2, 3, 6]}
  dy: {shape: [4, 1], values: [1, 0, 0, 2]}
steps:
  - forward: x
  - backward: dy
