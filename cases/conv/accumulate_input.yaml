title: A convolution adds to its input's gradient in each dtype
why: float32 and float64 often have kernels of their own.
matrix:
  dtype: [float32, float64]
dtype: $dtype
grad: accumulate
model:
  conv: {filters: 2, kernel: 2}
inputs:
  x: {shape: [2, 3, 4]}
steps: [forward: x, backward, forward: x, backward]
