title: RMSprop and Adagrad treat an embedding's sparse gradient like a dense one
why: A row that is picked twice has its gradients added before they are squared.
tags: [training]
matrix:
  optimizer:
    rmsprop: {rmsprop: {lr: 0.1, epsilon: 0.01}}
    adagrad: {adagrad: {lr: 0.1, initial_accumulator: 0.125}}
model:
  embedding: {rows: 4, units: 2}
inputs:
  x: {shape: [6, 2], values: [0, 0, 1, 0, 2, 3, 3, 2, 0, 1, 1, 2]}
  y: {shape: [6, 2, 2]}
steps:
  - fit: {x: x, y: y, optimizer: $optimizer, batch_size: 2}
