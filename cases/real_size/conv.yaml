title: A convolution of ResNet's first stage is right
why: Libraries choose other algorithms for large images, and the kernel's gradient sums 25,088 positions.
tags: [real_size]
matrix:
  dtype: [float32, bfloat16]
dtype: $dtype
model:
  conv: {filters: 64, kernel: 3, padding: 1}
inputs:
  x: {shape: [8, 64, 56, 56]}
steps: [forward, backward]
