title: A rotary embedding tells far positions apart in every dtype
why: bfloat16 holds whole numbers only up to 256, and float16 up to 2048, so the angles must be taken in float32.
tags: [dtypes, hard_data]
matrix:
  dtype: [float32, float16, bfloat16]
  offset: [4099, 70001]
exclude:
  - {dtype: float32, offset: 70001}
dtype: $dtype
model:
  rotary_embedding: {offset: $offset}
inputs:
  x: {shape: [2, 4, 5, 8]}
steps: [eval, forward: x, backward]
