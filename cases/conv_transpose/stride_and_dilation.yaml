title: A transposed convolution over one axis takes a stride and a dilation together in each dtype
matrix:
  dtype: [float32, float64]
dtype: $dtype
model:
  conv_transpose: {filters: 1, kernel: 2, stride: 2, dilation: 2, bias: false, weights: {kernel: {values: [1, 10]}}}
inputs:
  x: {shape: [1, 1, 2], values: [1, 2]}
steps: [forward: x]
