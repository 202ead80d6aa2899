title: A smooth activation's slope at NaN is NaN, and its neighbours keep theirs
why: Frameworks differ on the slope of ReLU and its relatives there, so those are left out.
sources: [https://github.com/pytorch/pytorch/issues/195075]
tags: [hard_data]
matrix:
  layer: [sigmoid, tanh, gelu, silu, softplus, log_sigmoid, mish, softsign]
model: $layer
inputs:
  x:
    shape: [5, 7]
    values:
      - [.nan, -1, 1, 2, -2, 3, -3]
      - &plain [0.25, -0.25, 0.75, -0.75, 4, -4, 1.5]
      - *plain
      - *plain
      - [-1, 1, 2, -2, 3, -3, .nan]
observe: [gradients]
steps: [forward: x, backward]
