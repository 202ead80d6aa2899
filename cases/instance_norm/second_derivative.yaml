title: The gradients of InstanceNorm can be differentiated again
why: Gradient penalties and meta-learning need it, and each fused kernel has a formula of its own for it.
tags: [second_derivative]
matrix:
  center: [true, false]
  scale: [true, false]
  layout:
    rank3: {shape: [2, 3, 7], axis: 1}
    channels_first: {shape: [2, 3, 4, 5], axis: 1}
    channels_last: {shape: [2, 4, 5, 3], axis: -1}
model:
  instance_norm: {axis: $layout.axis, center: $center, scale: $scale}
inputs:
  x: {shape: $layout.shape}
steps: [second_derivative: x]
