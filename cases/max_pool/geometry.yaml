title: A max pool places its windows and its padding correctly
why: The data is mostly negative, so padding with zeros would win.
tags: [padding]
matrix:
  window:
    line_overlapping: {size: 3, stride: 2, first: [2, 3, 8], last: [2, 8, 3]}
    line_even: {size: 4, stride: 1, first: [2, 3, 7], last: [2, 7, 3]}
    tiles: {size: 2, stride: 2, first: [2, 3, 5, 6], last: [2, 5, 6, 3]}
    overlapping: {size: 3, stride: 2, first: [2, 3, 6, 7], last: [2, 6, 7, 3]}
    dense: {size: 3, stride: 1, first: [1, 3, 4, 5], last: [1, 4, 5, 3]}
    uneven: {size: [2, 3], stride: [1, 2], first: [2, 3, 5, 6], last: [2, 5, 6, 3]}
    sparse: {size: 2, stride: 3, first: [2, 3, 7, 9], last: [2, 7, 9, 3]}
    volume: {size: [2, 3, 2], stride: [2, 2, 1], first: [1, 2, 3, 6, 4], last: [1, 3, 6, 4, 2]}
  padding: [valid, same, same_lower, 1]
  layout:
    first: {axis: 1, shape: $window.first}
    last: {axis: -1, shape: $window.last}
exclude:
  - {padding: same_lower, window: dense}
  - {padding: same_lower, layout: last}
model:
  max_pool: {window: $window.size, stride: $window.stride, padding: $padding, axis: $layout.axis}
inputs:
  x: {shape: $layout.shape, normal: {mean: -2}}
steps: [eval, forward: x, backward]
