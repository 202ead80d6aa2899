title: Any axis can hold the channels, however it is spelled
why: All sizes differ, so weights on another axis cannot even be broadcast.
sources: [https://github.com/tensorflow/tfjs/issues/1106]
tags: [axes]
matrix:
  shape: [[6, 3], [2, 3, 4], [2, 3, 4, 5], [2, 3, 4, 5, 6]]
  axis: [0, 1, 2, 3, 4, -1, -2, -3]
  mode: [train, eval]
exclude:
  - {shape: [6x3, 2x3x4x5], axis: 1}  # flags_by_mode has these
  - {shape: 6x3, axis: [2, 3, 4, -3]}
  - {shape: 2x3x4, axis: [3, 4, -3]}
  - {shape: 2x3x4x5, axis: [0, 4]}
  - {shape: 2x3x4x5x6, axis: [0, 3, -3]}
model:
  batch_norm: {axis: $axis}
inputs:
  x: {shape: $shape}
steps:
  - $mode
  - forward: x
  - backward
