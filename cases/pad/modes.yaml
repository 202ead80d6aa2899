title: Each mode of padding fills each side with the right elements, and sends their gradients back
tags: [padding]
matrix:
  mode: [constant, reflect, replicate, circular, symmetric]
  test:
    line_longest: {shape: [2, 3, 4], axis: 1, pads: [[3, 2]]}
    image_last: {shape: [2, 4, 5, 3], axis: -1, pads: [[1, 2], [0, 3]]}
    volume: {shape: [1, 2, 3, 4, 3], axis: 1, pads: [[2, 0], [1, 1], [0, 2]]}
    cropped: {shape: [2, 3, 4, 5], axis: 1, pads: [[-1, 2], [1, -2]]}
exclude:
  - {mode: symmetric, test: [volume, cropped]}
model:
  pad: {pads: $test.pads, mode: $mode, axis: $test.axis}
inputs:
  x: {shape: $test.shape}
steps: [eval, forward: x, backward]
