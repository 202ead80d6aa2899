title: RMSNorm adds a residual first, and gives the sum as a second output
tags: [dtypes]
matrix:
  test:
    plain: {dtype: float32, shape: [2, 3, 8], std: 1}
    odd_rows: {dtype: float32, shape: [3, 33], std: 1}
    large_half: {dtype: float16, shape: [2, 3, 8], std: 400}
    bfloat16: {dtype: bfloat16, shape: [2, 3, 8], std: 1}
  return_sum: [false, true]
dtype: $test.dtype
model:
  rms_norm: {residual: true, return_sum: $return_sum}
inputs:
  x: {shape: $test.shape, normal: {std: $test.std}}
steps: [eval, forward: x, backward]
