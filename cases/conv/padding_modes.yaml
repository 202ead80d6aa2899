title: A convolution pads each axis in its own mode's way, by that axis's amount
why: The layer pads by a separate call, whose amounts come in the other order.
sources: [https://github.com/pytorch/pytorch/issues/37844]
tags: [padding]
matrix:
  mode: [reflect, replicate, circular]
  test:
    by_axis: {shape: [2, 2, 5, 4], kernel: 3, stride: [2, 1], dilation: 1, padding: [0, 2]}
    same: {shape: [1, 2, 5, 6], kernel: [2, 3], stride: 1, dilation: [3, 2], padding: same}
model:
  conv:
    {filters: 3, kernel: $test.kernel, stride: $test.stride, dilation: $test.dilation, padding: $test.padding, padding_mode: $mode}
inputs:
  x: {shape: $test.shape}
steps: [forward: x, backward]
