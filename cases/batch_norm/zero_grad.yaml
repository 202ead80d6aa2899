title: Clearing the gradients starts the sum again
tags: [accumulation]
matrix:
  grad: [overwrite, accumulate]
  scale: [true, false]
  layout:
    rows: {shape: [6, 3], axis: 1}
    channels_first: {shape: [2, 3, 4, 5], axis: 1}
grad: $grad
model:
  batch_norm: {axis: $layout.axis, scale: $scale}
inputs:
  x: {shape: $layout.shape}
steps:
  - forward: x
  - backward
  - zero_grad
  - forward: x
  - backward
  - forward: x
  - backward
