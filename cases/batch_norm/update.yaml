title: An optimizer step moves gamma and beta, and not the statistics
tags: [training]
matrix:
  mode: [train, eval]
  gamma: [overwrite, accumulate, none]
  layout:
    rows: {shape: [6, 3], axis: 1}
    channels_first: {shape: [2, 3, 4, 5], axis: 1}
model:
  batch_norm: {axis: $layout.axis, weights: {gamma: {grad: $gamma}}}
inputs:
  x: {shape: $layout.shape}
steps:
  - $mode
  - forward: x
  - backward
  - update: {sgd: {lr: 0.05}}
  - forward: x
  - backward
  - update: {sgd: {lr: 0.05}}
