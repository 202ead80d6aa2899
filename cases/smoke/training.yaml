title: The optimizer and the training loop move the weights
tags: [smoke]
model:
  sequential:
    - dense: {units: 3}
    - batch_norm: {axis: 1}
inputs:
  x: {shape: [6, 3]}
  y: {shape: [6, 3]}
steps:
  - forward: x
  - backward
  - update: {sgd: {lr: 0.1}}
  - zero_grad
  - fit: {x: x, y: y, loss: mse, optimizer: {sgd: {lr: 0.1}}, epochs: 2, batch_size: 4}
