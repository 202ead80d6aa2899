title: A depthwise convolution takes a stride together with a dilation
sources: [https://github.com/keras-team/keras/issues/23027]
tags: [every_route]
matrix:
  layout:
    rank3_last: {axis: -1, shape: [2, 7, 3]}
    rank3_first: {axis: 1, shape: [2, 3, 7]}
    rank4_last: {axis: -1, shape: [2, 6, 7, 3]}
    rank4_first: {axis: 1, shape: [2, 3, 6, 7]}
model:
  conv: {depthwise: true, filters: 6, kernel: 2, stride: 2, dilation: 2, axis: $layout.axis}
inputs:
  x: {shape: $layout.shape}
steps: [eval, forward: x, backward]
