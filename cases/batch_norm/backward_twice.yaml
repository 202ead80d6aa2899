title: One forward can be differentiated twice
why: The first backward must not spoil what the forward saved.
tags: [accumulation]
matrix:
  grad: [overwrite, accumulate]
  mode: [train, eval]
  layout:
    rows: {shape: [6, 3], axis: 1}
    channels_first: {shape: [2, 3, 4, 5], axis: 1}
grad: $grad
model:
  batch_norm: {axis: $layout.axis}
inputs:
  x: {shape: $layout.shape}
steps:
  - $mode
  - forward: x
  - backward
  - backward
