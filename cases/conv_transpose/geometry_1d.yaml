title: A transposed convolution over one axis crops the right ends
why: With `same`, the crop is uneven when window and stride differ by an odd number, and absent when the stride is longer.
tags: [padding]
matrix:
  kernel: [1, 2, 3, 4, 5]
  step:
    plain: {stride: 1, dilation: 1}
    stride2: {stride: 2, dilation: 1}
    stride3: {stride: 3, dilation: 1}
    dilated: {stride: 1, dilation: 2}
  padding: [valid, same]
  layout:
    first: {axis: 1, shape: [2, 3, 5]}
    last: {axis: -1, shape: [2, 4, 3]}
exclude:
  - {kernel: [1, 5], step: dilated}
model:
  conv_transpose:
    {filters: 2, kernel: $kernel, stride: $step.stride, dilation: $step.dilation, padding: $padding, axis: $layout.axis}
inputs:
  x: {shape: $layout.shape}
steps: [eval, forward: x, backward]
