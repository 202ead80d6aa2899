title: Gradients add up over three passes in either mode
why: Each layout and mode has its own backward kernel, and so its own handling of the buffer.
sources: [https://github.com/apache/mxnet/pull/18714]
tags: [accumulation]
matrix:
  mode: [train, eval]
  scale: [true, false]
  layout:
    rows: {shape: [6, 3], axis: 1}
    channels_first: {shape: [2, 3, 4, 5], axis: 1}
    channels_last: {shape: [2, 4, 5, 3], axis: -1}
grad: accumulate
model:
  batch_norm: {axis: $layout.axis, scale: $scale}
inputs:
  x: {shape: $layout.shape}
  x2: {shape: $layout.shape, normal: {mean: 1, std: 2}}
steps:
  - $mode
  - forward: x
  - backward
  - forward: x2
  - backward
  - forward: x
  - backward
