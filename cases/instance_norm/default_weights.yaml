title: InstanceNorm is right with the weights that it starts with
why: A graph optimizer can merge or drop constants that are all ones or all zeros.
matrix:
  layout:
    rank3: {shape: [2, 3, 7], axis: 1}
    channels_first: {shape: [2, 3, 4, 5], axis: 1}
    channels_last: {shape: [2, 4, 5, 3], axis: -1}
observe: [output]
model:
  instance_norm: {axis: $layout.axis, weights: default}
inputs:
  x: {shape: $layout.shape, normal: {mean: 1}}
steps: [eval, forward: x]
