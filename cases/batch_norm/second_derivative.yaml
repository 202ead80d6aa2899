title: The gradients of BatchNorm can be differentiated again
tags: [second_derivative]
matrix:
  mode: [train, eval]
  center: [true, false]
  scale: [true, false]
  layout:
    rows: {shape: [6, 3], axis: 1}
    channels_first: {shape: [2, 3, 4, 5], axis: 1}
model:
  batch_norm: {axis: $layout.axis, center: $center, scale: $scale}
inputs:
  x: {shape: $layout.shape}
steps: [$mode, second_derivative: x]
