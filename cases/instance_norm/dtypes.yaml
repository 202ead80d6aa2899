title: InstanceNorm keeps its precision in every dtype
why: Squares of the larger data overflow float16, so the statistics must be taken in float32.
tags: [dtypes]
matrix:
  dtype: [float64, float16, bfloat16]
  std: [1, 400]
  layout:
    rank3: {shape: [2, 3, 7], axis: 1}
    channels_first: {shape: [2, 3, 4, 5], axis: 1}
    channels_last: {shape: [2, 4, 5, 3], axis: -1}
exclude:
  - {dtype: [float64, bfloat16], std: 400}
dtype: $dtype
model:
  instance_norm: {axis: $layout.axis, epsilon: 0.0009765625}
inputs:
  x: {shape: $layout.shape, normal: {std: $std}}
steps: [eval, forward: x, backward]
