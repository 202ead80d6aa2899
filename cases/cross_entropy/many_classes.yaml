title: A class number that half precision cannot hold is still the right class
why: bfloat16 rounds 511 to 512, and float16 rounds 2049 to 2048.
matrix:
  dtype: [float32, float16, bfloat16]
dtype: $dtype
model:
  cross_entropy: {reduction: none, operands: {target: [511, 257, 2049, 0]}}
inputs:
  x: {shape: [4, 2050]}
steps: [forward, backward]
