title: Training-mode forwards move the statistics without a backward
tags: [statistics, compiled]
matrix:
  layout:
    rows: {shape: [6, 3], axis: 1}
    channels_first: {shape: [2, 3, 4, 5], axis: 1}
    channels_last: {shape: [2, 4, 5, 3], axis: -1}
model:
  batch_norm: {axis: $layout.axis}
inputs:
  x: {shape: $layout.shape, normal: {mean: 2, std: 3}}
steps:
  - forward: x
  - forward: x
  - eval
  - forward: x
