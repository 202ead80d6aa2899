title: With Keras's default decay, normalizing takes twice as many batches
why: After 128 batches at decay 0.99, 28% of the initial statistics remain; after 256, 8%.
sources: [https://github.com/apache/mxnet/issues/11774]
tags: [normalize, training]
grad: none
model:
  batch_norm: {axis: -1, epsilon: 1e-3, decay: 0.99, weights: default}
inputs:
  x: {shape: [1000, 4, 4, 3], normal: {mean: 5, std: 10}, grad: overwrite}
steps:
  - fit: {x: x, y: x, loss: mse, optimizer: {sgd: {lr: 0.01}}, epochs: 8, batch_size: 32}
  - eval
  - forward: x
  - expect: {mean: 0, std: 1, over: [0, 1, 2], within: 0.1}
