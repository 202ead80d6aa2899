title: LayerNorm keeps its precision in every dtype
why: Squares of the larger data overflow float16, so the statistics must be taken in float32.
tags: [dtypes]
matrix:
  dtype: [float64, float16, bfloat16]
  std: [1, 400]
  layout:
    rows: {shape: [6, 5], axes: [-1]}
    sequence: {shape: [2, 3, 8], axes: [-1]}
    image: {shape: [2, 3, 4, 5], axes: [1, 2, 3]}
    channels_first: {shape: [2, 3, 4, 5], axes: [1]}
exclude:
  - {dtype: [float64, bfloat16], std: 400}
dtype: $dtype
model:
  layer_norm: {axes: $layout.axes, epsilon: 0.0009765625}
inputs:
  x: {shape: $layout.shape, normal: {std: $std}}
steps: [eval, forward: x, backward]
