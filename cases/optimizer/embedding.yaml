title: Momentum and Adam treat an embedding's sparse gradient like a dense one
why: A row that is picked twice has its gradients added before they are squared, and a row that is not picked moves on.
tags: [training]
matrix:
  optimizer:
    sgd: {sgd: {lr: 0.1}}
    momentum: {sgd: {lr: 0.1, momentum: 0.8}}
    adam: {adam: {lr: 0.1}}
model:
  embedding: {rows: 4, units: 2}
inputs:
  x: {shape: [4, 2], values: [0, 0, 1, 0, 2, 3, 3, 2]}
  y: {shape: [4, 2, 2]}
steps:
  - fit: {x: x, y: y, optimizer: $optimizer, batch_size: 2}
