title: The cross-entropy over GPT-2's vocabulary is right
why: A row of 50,257 does not fit one block, and most of its terms are tiny beside their sum.
tags: [real_size]
matrix:
  dtype: [float32, bfloat16]
dtype: $dtype
model:
  cross_entropy: {}
inputs:
  x: {shape: [32, 50257], normal: {std: 2}}
steps: [forward, backward]
