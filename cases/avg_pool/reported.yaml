title: An average pool divides its last window by the right count
why: Keras 3.13.2 on PyTorch gave 6.667 for 6 with `same`, and ONNX Runtime 1.27 gave 2 for 3 in ceil mode.
sources: [https://github.com/keras-team/keras/pull/23233, https://github.com/microsoft/onnxruntime/issues/16203]
tags: [padding, reported]
matrix:
  test:
    same:
      x: {shape: [1, 4, 1], values: [1, 2, 4, 8]}
      options: {window: 3, stride: 2, padding: same, axis: -1}
    ceil:
      x: {shape: [1, 1, 6], values: [1, 2, 3, 4, 5, 6]}
      options: {window: 3, stride: 2, padding: 1, ceil: true, count_padding: true}
model:
  avg_pool: $test.options
inputs:
  x: $test.x
steps: [eval, forward: x]
