title: GroupNorm works with each of its weights switched off
why: The data has a mean, since on zero-mean data centring and not centring agree.
tags: [flags, compiled]
matrix:
  center: [true, false]
  scale: [true, false]
  mode: [train, eval]
  layout:
    rank3: {shape: [2, 6, 5], axis: 1}
    channels_first: {shape: [2, 6, 4, 5], axis: 1}
    channels_last: {shape: [2, 4, 5, 6], axis: -1}
model:
  group_norm: {groups: 2, axis: $layout.axis, center: $center, scale: $scale}
inputs:
  x: {shape: $layout.shape, normal: {mean: 1, std: 2}}
steps: [$mode, forward: x, backward]
