title: With center on and the input as the label, beta learns the data's mean
why: >
  The output's mean ends near 3, not 0, and no framework is at fault. The loss pulls the output towards the
  input, whose mean is 5, and beta has covered about three fifths of the way when training stops.
sources: [https://github.com/apache/mxnet/issues/11774]
tags: [normalize, training]
model:
  batch_norm: {axis: 1, center: true, scale: false, epsilon: 1e-3, decay: 0.9, weights: default}
inputs:
  x: {shape: [1000, 3, 4, 4], normal: {mean: 5, std: 10}, grad: none}
steps:
  - fit: {x: x, y: x, loss: mse, optimizer: {sgd: {lr: 0.01}}, epochs: 4, batch_size: 32}
  - eval
  - forward: x
  - expect: {mean: 2.9, std: 1, over: [0, 2, 3], within: 0.2}
