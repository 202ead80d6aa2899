title: From two to a hundred thousand values per channel are summed accurately
why: Few values magnify a wrong divisor, and many show a weak accumulator.
tags: [sizes]
matrix:
  layout:
    rows_2: {shape: [2, 3], axis: 1}
    rows_3: {shape: [3, 3], axis: 1}
    rows_1000: {shape: [1000, 3], axis: 1}
    rows_100000: {shape: [100000, 1], axis: 1}
    first_100000: {shape: [10, 2, 100, 100], axis: 1}
    last_100000: {shape: [10, 100, 100, 2], axis: -1}
model:
  batch_norm: {axis: $layout.axis, epsilon: 0.01}
inputs:
  x: {shape: $layout.shape, normal: {mean: 3, std: 1}}
steps:
  - forward: x
  - backward
