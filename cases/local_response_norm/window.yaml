title: Local response normalization sums over the right channels
why: Alpha is far above its usual 1e-4, at which the layer hardly does anything.
tags: [axes]
matrix:
  size: [1, 3, 5, 9]
  beta: [0.5, 0.75, 1]
  layout:
    channels_first: {shape: [2, 6, 3, 4], axis: 1}
    channels_last: {shape: [2, 3, 4, 6], axis: -1}
    one_sample_many_channels: {shape: [1, 17, 2, 2], axis: 1}
model:
  local_response_norm: {size: $size, alpha: 0.75, beta: $beta, offset: 2, axis: $layout.axis}
inputs:
  x: {shape: $layout.shape}
steps: [eval, forward: x, backward]
