title: A small convolutional network trains, and predicts afterwards
tags: [training]
matrix:
  optimizer:
    momentum: {sgd: {lr: 0.05, momentum: 0.9}}
    adamw: {adamw: {lr: 0.01, weight_decay: 0.1, epsilon: 1e-3}}
model:
  sequential:
    - conv: {filters: 3, kernel: 3, bias: false, axis: -1}
    - batch_norm: {axis: -1}
    - tanh
    - residual: [conv: {filters: 3, kernel: 1, axis: -1}]
    - global_avg_pool: {axis: -1}
    - dense: {units: 2}
inputs:
  x: {shape: [8, 5, 5, 2], grad: none}
  y: {shape: [8, 2]}
steps:
  - fit: {x: x, y: y, optimizer: $optimizer, epochs: 2, batch_size: 4}
  - eval
  - forward: x
