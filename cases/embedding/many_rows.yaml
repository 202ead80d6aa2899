title: An index that half precision cannot hold still picks its own row
why: bfloat16 rounds 511 to 512, and float16 rounds 2049 to 2048.
matrix:
  dtype: [float32, float16, bfloat16]
dtype: $dtype
model:
  embedding: {rows: 2050, units: 2}
inputs:
  x: {shape: [1, 4], values: [511, 257, 2049, 0]}
steps: [forward, backward]
