title: Masked positions stay out of the statistics
tags: [statistics, masks]
matrix:
  mode: [train, eval]
  scale: [true, false]
  layout:
    rows: {shape: [9, 3], axis: 1}
    sequence: {shape: [3, 5, 4], axis: -1}
    equal_sizes: {shape: [4, 4, 4], axis: -1}
    image: {shape: [2, 4, 5, 3], axis: -1}
    channels_first: {shape: [3, 4, 5], axis: 1}
model:
  batch_norm: {axis: $layout.axis, mask: true, scale: $scale}
inputs:
  x: {shape: $layout.shape, normal: {mean: 1}}
steps: [$mode, forward: x, backward]
