title: RMSNorm is right with the weights that it starts with
why: A graph optimizer can merge or drop constants that are all ones or all zeros.
matrix:
  layout:
    rows: {shape: [6, 5], axes: [-1]}
    sequence: {shape: [2, 3, 8], axes: [-1]}
    image: {shape: [2, 3, 4, 5], axes: [1, 2, 3]}
observe: [output]
model:
  rms_norm: {axes: $layout.axes, weights: default}
inputs:
  x: {shape: $layout.shape, normal: {mean: 1}}
steps: [eval, forward: x]
