title: Softmin and sparsemax work over any axis, also with scores that lie far apart
tags: [hard_data, core, compiled]
matrix:
  test:
    last: {axis: -1, x: {shape: [5, 7], normal: {std: 30}}}
    middle: {axis: 1, x: {shape: [2, 4, 3]}}
  layer:
    softmin: {softmin: {axis: $test.axis}}
    sparsemax: {sparsemax: {axis: $test.axis}}
model: $layer
inputs:
  x: $test.x
steps: [eval, forward: x, backward]
