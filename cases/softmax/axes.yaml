title: Softmax and its logarithm work over any one axis
why: Before opset 13, ONNX's softmax took all the axes from the given one on.
tags: [axes]
matrix:
  shape: [[7], [3, 5], [2, 3, 4], [3, 3, 3], [2, 3, 4, 5]]
  axis: [0, 1, 2, -1, -2]
  layer:
    softmax: {softmax: {axis: $axis}}
    log_softmax: {log_softmax: {axis: $axis}}
exclude:
  - {shape: 7, axis: [1, 2, -2]}
  - {shape: 3x5, axis: 2}
model: $layer
inputs:
  x: {shape: $shape, normal: {std: 2}}
steps: [eval, forward: x, backward]
