title: The running statistics stay right over a hundred batches
why: A debiased or cumulative average, or an error that builds up, shows only after many steps.
tags: [statistics, training]
matrix:
  weights: [default, random]
  layout:
    rows: {shape: [60, 3], axis: 1}
    channels_last: {shape: [60, 2, 2, 3], axis: -1}
model:
  batch_norm: {axis: $layout.axis, decay: 0.97, weights: $weights}
inputs:
  x: {shape: $layout.shape, normal: {mean: 2, std: 3}, grad: none}
  y: {shape: $layout.shape}
steps:
  - fit: {x: x, y: y, loss: mse, optimizer: {sgd: {lr: 0.02}}, epochs: 10, batch_size: 6}
