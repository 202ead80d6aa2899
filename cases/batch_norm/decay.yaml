title: The running statistics follow the decay, to the ends of its range
why: At 0.5 a reversed decay cannot be seen, at 0 and 1 a default may be taken instead, and 0.999 barely moves.
tags: [statistics]
matrix:
  decay: [0, 0.1, 0.75, 0.99, 0.999, 1]
  layout:
    rows: {shape: [6, 3], axis: 1}
    channels_first: {shape: [2, 3, 4, 5], axis: 1}
    channels_last: {shape: [2, 4, 5, 3], axis: -1}
model:
  batch_norm: {axis: $layout.axis, decay: $decay}
inputs:
  x: {shape: $layout.shape, normal: {mean: 2, std: 3}}
  x2: {shape: $layout.shape, normal: {mean: -1, std: 0.5}}
steps:
  - forward: x
  - backward
  - forward: x2
  - backward
