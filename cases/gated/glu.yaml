title: GLU halves the right axis, and gates the first half by the second
matrix:
  test:
    last: {shape: [2, 3, 8], axis: -1, std: 1}
    middle: {shape: [2, 6, 3], axis: 1, std: 1}
    equal_sizes: {shape: [4, 4, 4], axis: -2, std: 1}
    large: {shape: [2, 3, 8], axis: -1, std: 100}
model:
  glu: {axis: $test.axis}
inputs:
  x: {shape: $test.shape, normal: {std: $test.std}}
steps: [eval, forward: x, backward]
