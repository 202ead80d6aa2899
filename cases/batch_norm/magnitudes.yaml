title: Very small and very large data are normalized alike
why: Below epsilon its place in the formula decides the result. Far above 1, a cube of the deviation overflows.
tags: [hard_data]
matrix:
  std: [1e-20, 1e-4, 0.003, 1e6, 1e12]
  layout:
    rows: {shape: [6, 3], axis: 1}
    channels_first: {shape: [2, 3, 4, 5], axis: 1}
    channels_last: {shape: [2, 4, 5, 3], axis: -1}
model:
  batch_norm: {axis: $layout.axis}
inputs:
  x: {shape: $layout.shape, normal: {mean: 0, std: $std}}
steps:
  - forward: x
  - backward
