title: Training and saving keep the dtype
tags: [dtypes, training, reload]
matrix:
  dtype: [float64, float16]
dtype: $dtype
model:
  batch_norm: {axis: 1, epsilon: 0.0009765625, decay: 0.875}
inputs:
  x: {shape: [16, 3], grad: none}
  y: {shape: [16, 3]}
steps:
  - fit: {x: x, y: y, loss: mse, optimizer: {sgd: {lr: 0.125}}, batch_size: 8}
  - reload
  - eval
  - forward: x
