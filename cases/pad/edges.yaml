title: Padding is right when it is absent, only crops, or is as long as the input and longer
tags: [padding]
matrix:
  options:
    nothing: {pads: 0, mode: reflect}
    only_cropped: {pads: [[-1, -2], [0, -1]], axis: -1}
    whole_turn: {pads: [4, 5], mode: circular}
    beyond_circular: {pads: [[6, 1], [0, 11]], mode: circular}
    beyond_reflect: {pads: [[6, 1], [0, 11]], mode: reflect}
    beyond_symmetric: {pads: [[6, 1], [0, 11]], mode: symmetric}
model:
  pad: $options
inputs:
  x: {shape: [2, 4, 4, 5]}
steps: [eval, forward: x, backward]
