title: The right axis is used when all sizes are equal
why: Weights on the wrong axis then fit, and give wrong numbers silently.
sources: [https://github.com/tensorflow/tfjs/issues/1106]
tags: [axes]
matrix:
  shape: [[3, 3], [3, 3, 3], [3, 3, 3, 3]]
  axis: [0, 1, 2, -1]
  mode: [train, eval]
exclude:
  - {shape: 3x3, axis: [2, -1]}
  - {shape: 3x3x3, axis: [0, 2]}
  - {shape: 3x3x3x3, axis: 0}
model:
  batch_norm: {axis: $axis}
inputs:
  x: {shape: $shape}
steps:
  - $mode
  - forward: x
  - backward
