title: An untrainable layer keeps its weights, even under weight decay, and passes gradients on
tags: [training, frozen, containers]
matrix:
  middle:
    layer: {dense: {units: 3, trainable: false}}
    sequential: {sequential: [dense: {units: 3}, layer_norm], trainable: false}
    nested: {module: [sequential: [dense: {units: 3}]], trainable: false}
    batch_norm: {batch_norm: {trainable: false}}
    batch_norm_inside: {sequential: [batch_norm, tanh], trainable: false}
  optimizer:
    momentum: {sgd: {lr: 0.1, momentum: 0.5}}
    decay: {sgd: {lr: 0.1, weight_decay: 0.5}}
  first: [train, reload]
exclude:
  - {optimizer: decay, first: reload}
model:
  sequential: [dense: {units: 3}, $middle, dense: {units: 2}]
inputs:
  x: {shape: [8, 4], grad: none}
  y: {shape: [8, 2]}
steps:
  - $first
  - fit: {x: x, y: y, optimizer: $optimizer, batch_size: 4}
  - eval
  - forward: x
