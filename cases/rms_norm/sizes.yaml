title: RMSNorm is right for every length of the normalized axis
why: Vectorized kernels treat the remainder after 4, 8 or 16 lanes apart, and switch algorithm for long rows.
tags: [sizes]
matrix:
  shape: [[3, 1], [3, 2], [1, 7], [1, 1, 8], [2, 15], [2, 16], [2, 17], [3, 33], [2, 129], [2, 4099], [2, 1, 2, 3, 4]]
model:
  rms_norm: {}
inputs:
  x: {shape: $shape, normal: {mean: 0.5}}
steps: [eval, forward: x, backward]
