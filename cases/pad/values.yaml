title: Padding fills in a value that is no whole number, in each dtype
tags: [padding, dtypes, compiled]
matrix:
  dtype: [float32, float64, float16]
dtype: $dtype
model:
  pad: {pads: [[1, 2], [2, 0]], value: -0.3}
inputs:
  x: {shape: [2, 3, 4, 5]}
steps: [eval, forward: x, backward]
