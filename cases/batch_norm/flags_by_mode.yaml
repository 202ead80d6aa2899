title: Each pair of flags works in each mode, with and without an input gradient
why: >
  With both flags off and no input gradient, nothing needs a gradient at all. Each mode stands alone, so that a
  fault in one does not hide the other.
sources: [https://github.com/apache/mxnet/issues/11774, https://github.com/tensorflow/tfjs/issues/2868]
tags: [flags]
matrix:
  center: [true, false]
  scale: [true, false]
  mode: [train, eval]
  input_grad: [overwrite, none]
  layout:
    rows: {shape: [6, 3], axis: 1}
    channels_first: {shape: [2, 3, 4, 5], axis: 1}
    channels_last: {shape: [2, 4, 5, 3], axis: -1}
model:
  batch_norm: {axis: $layout.axis, center: $center, scale: $scale}
inputs:
  x: {shape: $layout.shape, grad: $input_grad}
steps:
  - $mode
  - forward: x
  - backward
