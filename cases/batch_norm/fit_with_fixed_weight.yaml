title: Training leaves a weight alone if it needs no gradient
tags: [training]
matrix:
  fixed:
    gamma: {gamma: {grad: none}}
    beta: {beta: {grad: none}}
model:
  batch_norm: {axis: 1, weights: $fixed}
inputs:
  x: {shape: [14, 3], grad: none}
  y: {shape: [14, 3]}
steps:
  - eval
  - fit: {x: x, y: y, loss: mse, optimizer: {sgd: {lr: 0.1}}, epochs: 2, batch_size: 6}
