title: GroupNorm keeps its precision in every dtype
why: Squares of the larger data overflow float16, so the statistics must be taken in float32.
tags: [dtypes]
matrix:
  dtype: [float64, float16, bfloat16]
  std: [1, 400]
  layout:
    rank3: {shape: [2, 6, 5], axis: 1}
    channels_first: {shape: [2, 6, 4, 5], axis: 1}
    channels_last: {shape: [2, 4, 5, 6], axis: -1}
exclude:
  - {dtype: [float64, bfloat16], std: 400}
dtype: $dtype
model:
  group_norm: {groups: 2, axis: $layout.axis, epsilon: 0.0009765625}
inputs:
  x: {shape: $layout.shape, normal: {std: $std}}
steps: [eval, forward: x, backward]
