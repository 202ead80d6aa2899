title: A max pool may be padded by more than half its window
why: Each window still holds an element, so padding never wins.
tags: [padding]
matrix:
  test:
    nearly_whole: {shape: [1, 2, 4, 5], options: {window: 3, stride: 2, padding: 2}}
    dilated: {shape: [1, 2, 5, 6], options: {window: 3, stride: 1, dilation: 2, padding: 3}}
model:
  max_pool: $test.options
inputs:
  x: {shape: $test.shape, normal: {mean: -2}}
steps: [forward: x, backward]
