title: A large mean does not cancel the variance
why: The one-pass variance E[x^2] - E[x]^2 loses two digits for each digit of mean over std.
tags: [hard_data, compiled]
matrix:
  data:
    mean_100: {dtype: float32, mean: 100}
    mean_1000: {dtype: float32, mean: -1000}
    mean_10000: {dtype: float32, mean: 10000}
    mean_1e8_float64: {dtype: float64, mean: 1e8}
  layout:
    rows: {shape: [6, 3], axis: 1}
    channels_first: {shape: [2, 3, 4, 5], axis: 1}
    channels_last: {shape: [2, 4, 5, 3], axis: -1}
dtype: $data.dtype
model:
  batch_norm: {axis: $layout.axis, epsilon: 0.0009765625, decay: 0.875}
inputs:
  x: {shape: $layout.shape, normal: {mean: $data.mean, std: 1}}
steps:
  - forward: x
  - backward
