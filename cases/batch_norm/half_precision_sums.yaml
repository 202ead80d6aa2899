title: Long sums in half precision are accumulated in float32
why: A bfloat16 accumulator stops growing near 256 times its terms, and a float16 one near 2,048.
tags: [dtypes, sizes]
matrix:
  dtype: [float16, bfloat16]
  layout:
    rows: {shape: [20000, 2], axis: 1}
    channels_first: {shape: [8, 2, 50, 50], axis: 1}
    channels_last: {shape: [8, 50, 50, 2], axis: -1}
dtype: $dtype
model:
  batch_norm: {axis: $layout.axis, epsilon: 0.0009765625, decay: 0.875}
inputs:
  x: {shape: $layout.shape, normal: {mean: 1, std: 1}}
  dy: {shape: $layout.shape, uniform: {low: 0, high: 0.5}}
steps:
  - forward: x
  - backward: dy
