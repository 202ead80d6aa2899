title: A transposed convolution from many channels to one has gradients
why: Kernels that work on blocks of 8 channels treat the two counts differently.
matrix:
  channels: [7, 8, 16]
model:
  conv_transpose: {filters: 1, kernel: 1}
inputs:
  x: {shape: [1, $channels, 2, 2]}
steps: [forward: x, backward]
