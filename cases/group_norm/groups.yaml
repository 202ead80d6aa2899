title: GroupNorm joins neighbouring channels, for every number of groups and every rank
tags: [axes, sizes]
matrix:
  groups: [1, 2, 3, 6]
  layout:
    rank2: {shape: [4, 12], axis: 1}
    rank3_first: {shape: [3, 6, 6], axis: 1}
    rank3_last: {shape: [3, 6, 6], axis: -1}
    rank4_first: {shape: [1, 6, 3, 2], axis: 1}
    rank4_last: {shape: [1, 3, 2, 6], axis: -1}
    one_position: {shape: [2, 18, 1, 1], axis: 1}
    rank5_first: {shape: [2, 6, 2, 3, 2], axis: 1}
    rank5_last: {shape: [2, 2, 3, 2, 6], axis: -1}
    many_positions: {shape: [1, 6, 33, 35], axis: 1}
model:
  group_norm: {groups: $groups, axis: $layout.axis}
inputs:
  x: {shape: $layout.shape, normal: {mean: 1}}
steps: [eval, forward: x, backward]
