title: Output padding lengthens the end of each axis
tags: [padding]
matrix:
  window:
    doubling: {kernel: 3, stride: 2, extra: 1}
    uneven: {kernel: [3, 4], stride: [2, 3], extra: [0, 2]}
  padding: {valid: 0, even: 1, uneven: [[0, 1], [2, 1]]}
  layout:
    first: {axis: 1, shape: [2, 3, 3, 4]}
    last: {axis: -1, shape: [2, 3, 4, 3]}
model:
  conv_transpose:
    filters: 2
    kernel: $window.kernel
    stride: $window.stride
    output_padding: $window.extra
    padding: $padding
    axis: $layout.axis
inputs:
  x: {shape: $layout.shape}
steps: [eval, forward: x, backward]
