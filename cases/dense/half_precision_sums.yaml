title: The gradient of a bias is summed in float32
why: A bfloat16 accumulator stops growing near 256 times its terms, and a float16 one near 2,048.
tags: [dtypes, sizes]
matrix:
  dtype: [float16, bfloat16]
  test:
    dense: {shape: [100000, 1], model: {dense: {units: 1}}}
    dense_sequence: {shape: [100, 400, 2], model: {dense: {units: 2}}}
    conv: {shape: [10, 100, 100, 1], model: {conv: {filters: 1, kernel: 1, axis: -1}}}
dtype: $dtype
observe: [gradients]
model: $test.model
inputs:
  x: {shape: $test.shape, grad: none}
  dy: {shape: $test.shape, uniform: {low: 0, high: 0.5}}
steps: [forward: x, backward: dy]
