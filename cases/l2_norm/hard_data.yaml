title: L2 normalization survives extreme magnitudes
why: Squares of the larger data overflow float16, though the norm does not.
tags: [hard_data]
matrix:
  test:
    huge: {dtype: float32, std: 1e10, epsilon: 1e-12}
    tiny: {dtype: float32, std: 1e-9, epsilon: 1e-12}
    no_epsilon: {dtype: float32, std: 1e-9, epsilon: 0}
    large_half: {dtype: float16, std: 400, epsilon: 1e-12}
dtype: $test.dtype
model:
  l2_norm: {epsilon: $test.epsilon}
inputs:
  x: {shape: [2, 3, 8], normal: {std: $test.std}}
steps: [eval, forward: x, backward]
