title: Adaptive pools are right for negative values, and for long sums in half precision
tags: [hard_data, dtypes, core, compiled]
matrix:
  test:
    negative: {dtype: float32, model: {adaptive_max_pool: {size: [3, 4]}}, shape: [2, 3, 5, 7], mean: -10}
    offset: {dtype: float32, model: {adaptive_avg_pool: {size: [3, 4]}}, shape: [2, 3, 5, 7], mean: 100}
    long_sum: {dtype: bfloat16, model: {adaptive_avg_pool: {size: 2}}, shape: [1, 4, 33, 33], mean: 3}
dtype: $test.dtype
model: $test.model
inputs:
  x: {shape: $test.shape, normal: {mean: $test.mean}}
steps: [eval, forward: x, backward]
