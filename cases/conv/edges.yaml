title: A convolution is right where the window, the stride or the padding outgrows the input
why: A stride longer than the window makes the formula for `same` padding negative.
tags: [padding, sizes]
matrix:
  test:
    stride_beyond_input: {size: [2, 3, 4, 2], kernel: [2, 1], stride: [5, 2], padding: same}
    stride_beyond_window: {size: [2, 8, 7, 2], kernel: 2, stride: 4, padding: same}
    window_beyond_input: {size: [2, 2, 3, 2], kernel: 5, stride: 1, padding: same}
    window_is_input: {size: [2, 3, 4, 2], kernel: [3, 4], stride: 1, padding: 0}
    padding_beyond_window: {size: [2, 3, 3, 2], kernel: 2, stride: 1, padding: 3}
    one_position: {size: [1, 1, 1, 1], kernel: 3, stride: 1, padding: same}
    lower_even_window: {size: [2, 5, 6, 2], kernel: 2, stride: 1, padding: same_lower}
    lower_strided: {size: [2, 5, 6, 2], kernel: 3, stride: 2, padding: same_lower}
  bias: [true, false]
model:
  conv: {filters: 3, kernel: $test.kernel, stride: $test.stride, padding: $test.padding, bias: $bias, axis: -1}
inputs:
  x: {shape: $test.size}
steps: [eval, forward: x, backward]
