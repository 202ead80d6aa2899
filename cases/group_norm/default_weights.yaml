title: GroupNorm is right with the weights that it starts with
why: A graph optimizer can merge or drop constants that are all ones or all zeros.
matrix:
  layout:
    rank3: {shape: [2, 6, 5], axis: 1}
    channels_first: {shape: [2, 6, 4, 5], axis: 1}
    channels_last: {shape: [2, 4, 5, 6], axis: -1}
observe: [output]
model:
  group_norm: {groups: 2, axis: $layout.axis, weights: default}
inputs:
  x: {shape: $layout.shape, normal: {mean: 1}}
steps: [eval, forward: x]
