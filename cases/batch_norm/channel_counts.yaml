title: Channel counts around the vector widths are handled to the last channel
why: Vectorized kernels work in blocks of 4, 8 or 16 channels, and treat the remainder separately.
tags: [sizes]
matrix:
  channels: [7, 8, 16, 17, 67]
  layout:
    channels_first: {shape: [2, $channels, 2, 3], axis: 1}
    channels_last: {shape: [2, 2, 3, $channels], axis: -1}
model:
  batch_norm: {axis: $layout.axis}
inputs:
  x: {shape: $layout.shape}
