title: The gradients of RMSNorm can be differentiated again
why: Gradient penalties and meta-learning need it, and each fused kernel has a formula of its own for it.
tags: [second_derivative]
matrix:
  center: [false]
  scale: [true, false]
  layout:
    rows: {shape: [6, 5], axes: [-1]}
    sequence: {shape: [2, 3, 8], axes: [-1]}
    image: {shape: [2, 3, 4, 5], axes: [1, 2, 3]}
model:
  rms_norm: {axes: $layout.axes, center: $center, scale: $scale}
inputs:
  x: {shape: $layout.shape}
steps: [second_derivative: x]
