title: Local response normalization works at other ranks and in other dtypes
tags: [dtypes]
matrix:
  test:
    rank3: {shape: [2, 6, 5], dtype: float32}
    rank5: {shape: [2, 6, 2, 3, 2], dtype: float32}
    float64: {shape: [2, 6, 3, 4], dtype: float64}
    float16: {shape: [2, 6, 3, 4], dtype: float16}
dtype: $test.dtype
model:
  local_response_norm: {size: 3, alpha: 0.75}
inputs:
  x: {shape: $test.shape}
steps: [eval, forward: x, backward]
