title: An average pool is right with dilation, uneven padding and windows as large as the input
tags: [padding, sizes]
matrix:
  test:
    dilated_line: {shape: [2, 3, 9], options: {window: 3, stride: 1, dilation: 2}}
    dilated: {shape: [2, 3, 7, 8], options: {window: [2, 3], stride: 2, dilation: [3, 2], padding: 1}}
    dilated_same: {shape: [2, 3, 7, 8], options: {window: 2, stride: 1, dilation: 3, padding: same}}
    uneven_padding: {shape: [2, 3, 5, 6], options: {window: 3, stride: 2, padding: [[0, 2], [1, 0]]}}
    window_is_input: {shape: [2, 4, 5, 3], options: {window: [4, 5], axis: -1}}
    window_beyond_input: {shape: [2, 2, 3, 3], options: {window: 5, stride: 1, padding: same, axis: -1}}
    window_of_one: {shape: [2, 5, 6, 3], options: {window: 1, stride: 2, axis: -1}}
    stride_left_out: {shape: [2, 7, 7, 17], options: {window: 3, axis: -1}}
model:
  avg_pool: $test.options
inputs:
  x: {shape: $test.shape}
steps: [eval, forward: x, backward]
