title: Each dtype is kept, and computed to its own precision
why: Float64 shows a hidden float32. The options are ones that float32 holds exactly.
tags: [dtypes, compiled]
matrix:
  dtype: [float64, float16, bfloat16]
  mode: [train, eval]
  layout:
    rows: {shape: [6, 3], axis: 1}
    channels_first: {shape: [2, 3, 4, 5], axis: 1}
    channels_last: {shape: [2, 4, 5, 3], axis: -1}
dtype: $dtype
model:
  batch_norm: {axis: $layout.axis, epsilon: 0.0009765625, decay: 0.875}
inputs:
  x: {shape: $layout.shape, normal: {mean: 1, std: 2}}
steps:
  - $mode
  - forward: x
  - backward
