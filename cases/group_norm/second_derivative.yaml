title: The gradients of GroupNorm can be differentiated again
why: Gradient penalties and meta-learning need it, and each fused kernel has a formula of its own for it.
tags: [second_derivative]
matrix:
  center: [true, false]
  scale: [true, false]
  layout:
    rank3: {shape: [2, 6, 5], axis: 1}
    channels_first: {shape: [2, 6, 4, 5], axis: 1}
    channels_last: {shape: [2, 4, 5, 6], axis: -1}
model:
  group_norm: {groups: 2, axis: $layout.axis, center: $center, scale: $scale}
inputs:
  x: {shape: $layout.shape}
steps: [second_derivative: x]
