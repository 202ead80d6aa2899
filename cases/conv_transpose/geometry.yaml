title: A transposed convolution over two or three axes keeps them apart
why: Channels and filters are equal in number, which hides a transposed kernel from the shape check.
tags: [padding]
matrix:
  window:
    plain: {kernel: 3, stride: 1, dilation: 1, first: [2, 3, 4, 3], last: [2, 4, 3, 3]}
    doubling: {kernel: 2, stride: 2, dilation: 1, first: [2, 3, 4, 3], last: [2, 4, 3, 3]}
    odd: {kernel: 3, stride: 2, dilation: 1, first: [2, 3, 4, 3], last: [2, 4, 3, 3]}
    even: {kernel: 4, stride: 2, dilation: 1, first: [2, 3, 4, 3], last: [2, 4, 3, 3]}
    uneven: {kernel: [2, 5], stride: [1, 3], dilation: 1, first: [2, 3, 4, 3], last: [2, 4, 3, 3]}
    dilated: {kernel: [3, 2], stride: 1, dilation: [2, 3], first: [2, 3, 4, 3], last: [2, 4, 3, 3]}
    dilated_strided: {kernel: 3, stride: 2, dilation: 2, first: [2, 3, 4, 3], last: [2, 4, 3, 3]}
    volume: {kernel: [2, 3, 2], stride: [2, 2, 1], dilation: 1, first: [1, 3, 2, 3, 4], last: [1, 2, 3, 4, 3]}
  padding: [valid, same, same_lower, 1]
  layout:
    first: {axis: 1, shape: $window.first}
    last: {axis: -1, shape: $window.last}
exclude:
  - {padding: same_lower, window: [plain, doubling, even]}
model:
  conv_transpose:
    filters: 3
    kernel: $window.kernel
    stride: $window.stride
    dilation: $window.dilation
    padding: $padding
    axis: $layout.axis
inputs:
  x: {shape: $layout.shape}
steps: [eval, forward: x, backward]
