title: A frozen layer stays frozen while the model around it trains
tags: [frozen, training]
matrix:
  weights_grad: [overwrite, none]
model:
  sequential:
    - dense: {units: 3}
    - batch_norm: {axis: 1, frozen: true, weights: {gamma: {grad: $weights_grad}, beta: {grad: $weights_grad}}}
inputs:
  x: {shape: [14, 3], grad: none}
  y: {shape: [14, 3]}
steps:
  - fit: {x: x, y: y, loss: mse, optimizer: {sgd: {lr: 0.05}}, epochs: 2, batch_size: 6}
  - reload
  - forward: x
