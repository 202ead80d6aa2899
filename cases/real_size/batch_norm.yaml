title: BatchNorm of ResNet's first stage is right
why: Each channel's statistics sum 25,088 values, along axes that are apart in memory.
tags: [real_size]
matrix:
  dtype: [float32, bfloat16]
dtype: $dtype
model:
  batch_norm: {}
inputs:
  x: {shape: [8, 64, 56, 56], normal: {mean: 1}}
steps: [forward, backward]
