title: BERT's feed-forward layer is right
why: A matrix product is cut into tiles, and 197 rows leave a last one that is not full.
tags: [real_size]
matrix:
  rows: [128, 197]
  dtype: [float32, bfloat16]
dtype: $dtype
model:
  dense: {units: 3072}
inputs:
  x: {shape: [$rows, 768]}
steps: [forward, backward]
