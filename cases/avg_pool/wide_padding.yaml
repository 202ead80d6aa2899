title: An average that counts its padding is zero where a window holds nothing else
sources: [https://github.com/microsoft/onnxruntime/issues/801]
tags: [padding]
matrix:
  test:
    as_wide: {shape: [1, 2, 4, 5], options: {window: 2, stride: 1, padding: 2, count_padding: true}}
    wider: {shape: [1, 2, 5], options: {window: 2, padding: [[2, 3]], count_padding: true}}
model:
  avg_pool: $test.options
inputs:
  x: {shape: $test.shape}
steps: [eval, forward: x, backward]
