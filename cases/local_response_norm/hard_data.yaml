title: The sum of squares is right beside a large value, where it is beyond float16, and where alpha is zero
matrix:
  test:
    after_large: {dtype: float32, alpha: 1, offset: 1e-3, values: [30, 0.46, -0.03]}
    large_square: {dtype: float16, alpha: 1e-4, offset: 1, values: [300, 1, -2]}
    no_alpha: {dtype: float32, alpha: 0, offset: 2, values: [3, 1, -2]}
dtype: $test.dtype
model:
  local_response_norm: {size: 1, alpha: $test.alpha, offset: $test.offset}
inputs:
  x: {shape: [1, 3, 1, 1], values: $test.values}
steps: [forward: x]
