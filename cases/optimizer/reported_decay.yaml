title: Weight decay acts once for each group of accumulated batches
why: The gradients are 1, 2 and 3, so the weight should go from 1 to 0.75. Keras 3.3.3 decayed it three times.
sources: [https://github.com/keras-team/keras/issues/19990]
tags: [training, accumulation, reported]
model:
  dense: {units: 1, bias: false, weights: {kernel: {values: [1]}}}
inputs:
  x: {shape: [3, 1], constant: 1, grad: none}
  y: {shape: [3, 1], values: [0.5, 0, -0.5]}
steps:
  - fit: {x: x, y: y, optimizer: {sgd: {lr: 0.1, weight_decay: 0.5}}, batch_size: 1, accumulate_steps: 3}
