title: An average pool in ceil mode keeps an overhanging window, but none that starts after the input
tags: [padding]
matrix:
  test:
    line: {shape: [2, 3, 6], window: 3, stride: 2}
    line_late_start: {shape: [2, 3, 5], window: 2, stride: 2}
    image: {shape: [2, 3, 6, 7], window: 3, stride: 2}
    image_late_start: {shape: [2, 3, 5, 6], window: 2, stride: 3}
    image_wide: {shape: [1, 16, 6, 8], window: [3, 4], stride: [2, 3]}
    volume: {shape: [1, 2, 4, 6, 5], window: 3, stride: 2}
  padding: [valid, 1]
  counted: [false, true]
exclude:
  - {padding: valid, counted: true}
model:
  avg_pool: {window: $test.window, stride: $test.stride, padding: $padding, ceil: true, count_padding: $counted}
inputs:
  x: {shape: $test.shape}
steps: [eval, forward: x, backward]
