title: A depthwise convolution gives each channel its own run of filters
tags: [padding]
matrix:
  filters: [3, 6]
  window:
    plain: {kernel: 3, stride: 1, dilation: 1}
    even: {kernel: 2, stride: 1, dilation: 1}
    strided: {kernel: 3, stride: 2, dilation: 1}
    dilated: {kernel: 3, stride: 1, dilation: 2}
  padding: [valid, same]
  layout:
    rank3_last: {axis: -1, shape: [2, 8, 3]}
    rank4_first: {axis: 1, shape: [2, 3, 6, 7]}
    rank4_last: {axis: -1, shape: [2, 6, 7, 3]}
model:
  conv:
    depthwise: true
    filters: $filters
    kernel: $window.kernel
    stride: $window.stride
    dilation: $window.dilation
    padding: $padding
    axis: $layout.axis
inputs:
  x: {shape: $layout.shape}
steps: [eval, forward: x, backward]
