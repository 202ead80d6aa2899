title: A convolution adds to its input's gradient in each dtype
why: A window of 1 takes a path of its own, and so do float32 and float64.
matrix:
  dtype: [float32, float64]
dtype: $dtype
grad: accumulate
model:
  conv: {filters: 2, kernel: 1}
inputs:
  x: {shape: [2, 3, 4]}
steps: [forward: x, backward, forward: x, backward]
