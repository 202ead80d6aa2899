title: Training normalizes data of mean 5 and std 10 to mean 0 and std 1
why: >
  With center and scale off there is nothing to learn but the statistics. MXNet moves them only in backward,
  which raises unless something needs a gradient, such as the input.
sources: [https://github.com/apache/mxnet/issues/11774]
tags: [normalize, training]
matrix:
  grad: [none, overwrite]
  layout:
    channels_first: {shape: [1000, 3, 4, 4], axis: 1, over: [0, 2, 3]}
    channels_last: {shape: [1000, 4, 4, 3], axis: -1, over: [0, 1, 2]}
model:
  batch_norm: {axis: $layout.axis, center: false, scale: false, epsilon: 1e-3, decay: 0.9, weights: default}
inputs:
  x: {shape: $layout.shape, normal: {mean: 5, std: 10}, grad: $grad}
steps:
  - fit: {x: x, y: x, loss: mse, optimizer: {sgd: {lr: 0.01}}, epochs: 4, batch_size: 32}
  - eval
  - forward: x
  - expect: {mean: 0, std: 1, over: $layout.over, within: 0.1}
