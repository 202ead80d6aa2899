title: L2 normalization works along each axis
matrix:
  test:
    last: {shape: [2, 3, 8], axis: -1}
    middle: {shape: [2, 3, 8], axis: 1}
    first: {shape: [2, 3, 8], axis: 0}
    equal_sizes: {shape: [4, 4, 4], axis: -2}
    one_element: {shape: [3, 1], axis: -1}
    long: {shape: [2, 67], axis: 1}
model:
  l2_norm: {axis: $test.axis}
inputs:
  x: {shape: $test.shape}
steps: [eval, forward: x, backward]
