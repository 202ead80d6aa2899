title: A convolution is right for channel counts around the vector widths
why: Libraries block channels by 8 or 16, and switch to Winograd's algorithm for wide 3x3 layers.
tags: [sizes, compiled]
matrix:
  size:
    one: {filters: 1, first: [2, 1, 6, 6], last: [2, 6, 6, 1]}
    sixteen: {filters: 16, first: [1, 16, 6, 6], last: [1, 6, 6, 16]}
    seventeen: {filters: 33, first: [1, 17, 5, 5], last: [1, 5, 5, 17]}
  kernel: [1, 3]
  layout:
    first: {axis: 1, shape: $size.first}
    last: {axis: -1, shape: $size.last}
model:
  conv: {filters: $size.filters, kernel: $kernel, padding: same, axis: $layout.axis}
inputs:
  x: {shape: $layout.shape}
steps: [eval, forward: x, backward]
