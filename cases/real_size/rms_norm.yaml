title: RMSNorm is right at a language model's width
why: A row of 4,096 squares is summed in parts, which half precision cannot hold.
tags: [real_size]
matrix:
  dtype: [float32, bfloat16]
dtype: $dtype
model:
  rms_norm: {}
inputs:
  x: {shape: [1, 512, 4096]}
steps: [forward, backward]
