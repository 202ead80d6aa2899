title: Eval leaves the running statistics alone
why: The data lies far from the running statistics, so the smallest update would show.
tags: [modes]
matrix:
  weights: [default, random]
  layout:
    rows: {shape: [6, 3], axis: 1}
    channels_first: {shape: [2, 3, 4, 5], axis: 1}
    channels_last: {shape: [2, 4, 5, 3], axis: -1}
model:
  batch_norm: {axis: $layout.axis, decay: 0.5, weights: $weights}
inputs:
  x: {shape: $layout.shape, normal: {mean: 20, std: 10}}
steps:
  - eval
  - forward: x
  - forward: x
  - backward
  - forward: x
