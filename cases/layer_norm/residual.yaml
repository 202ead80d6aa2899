title: LayerNorm adds a residual first, and gives the sum as a second output
matrix:
  test:
    plain: {dtype: float32, axes: [-1], mean: 0}
    two_axes: {dtype: float32, axes: [1, 2], mean: 0}
    offset: {dtype: float32, axes: [-1], mean: 100}
    half: {dtype: float16, axes: [-1], mean: 0}
  return_sum: [false, true]
dtype: $test.dtype
model:
  layer_norm: {residual: true, return_sum: $return_sum, axes: $test.axes}
inputs:
  x: {shape: [2, 3, 8], normal: {mean: $test.mean}}
steps: [eval, forward: x, backward]
