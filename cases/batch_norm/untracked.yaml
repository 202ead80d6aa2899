title: Without running statistics, both modes use the batch's
tags: [track]
matrix:
  mode: [train, eval]
  affine: [true, false]
  layout:
    rows: {shape: [6, 3], axis: 1}
    channels_first: {shape: [2, 3, 4, 5], axis: 1}
model:
  batch_norm: {axis: $layout.axis, center: $affine, scale: $affine, track: false}
inputs:
  x: {shape: $layout.shape, normal: {mean: 2, std: 3}}
steps:
  - $mode
  - forward: x
  - backward
