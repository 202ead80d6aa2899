title: A softmax over GPT-2's vocabulary is right
why: A row of 50,257 does not fit one block, and is no multiple of any vector's width.
tags: [real_size]
matrix:
  dtype: [float32, bfloat16]
dtype: $dtype
model:
  softmax: {}
inputs:
  x: {shape: [32, 50257], normal: {std: 2}}
steps: [forward, backward]
