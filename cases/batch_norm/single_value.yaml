title: One value per channel gives beta in training, and stays finite
why: The batch variance is zero, and a correction by n / (n - 1) would divide by zero.
tags: [batch_one]
matrix:
  mode: [train, eval]
  shape: [[1, 3], [1, 3, 1], [1, 3, 1, 1], [1, 3, 1, 1, 1], [1, 1]]
model:
  batch_norm: {axis: 1, epsilon: 0.001}
inputs:
  x: {shape: $shape}
steps:
  - $mode
  - forward: x
  - backward
