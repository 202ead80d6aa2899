title: Each optimizer trains a small network, also with accumulated batches
why: Moments, step counts and weight decay must move once for each update, not once for each batch.
tags: [training, accumulation]
matrix:
  optimizer:
    momentum: {sgd: {lr: 0.1, momentum: 0.8}}
    nesterov: {sgd: {lr: 0.1, momentum: 0.8, nesterov: true}}
    sgd_decay: {sgd: {lr: 0.1, weight_decay: 0.5}}
    momentum_decay: {sgd: {lr: 0.1, momentum: 0.8, weight_decay: 0.5}}
    adam: {adam: {lr: 0.1}}
    adam_tuned: {adam: {lr: 0.05, beta1: 0.5, beta2: 0.9, epsilon: 0.1}}
    adam_decay: {adam: {lr: 0.1, weight_decay: 0.5}}
    adamw: {adamw: {lr: 0.1, weight_decay: 0.5}}
  accumulate_steps: [1, 3]
model:
  sequential: [dense: {units: 4}, tanh, dense: {units: 2}]
inputs:
  x: {shape: [12, 3], grad: none}
  y: {shape: [12, 2]}
steps:
  - fit: {x: x, y: y, optimizer: $optimizer, epochs: 2, batch_size: 4, accumulate_steps: $accumulate_steps}
