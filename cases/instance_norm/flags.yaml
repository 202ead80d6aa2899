title: InstanceNorm works with each of its weights switched off
why: The data has a mean, since on zero-mean data centring and not centring agree.
tags: [flags, compiled]
matrix:
  center: [true, false]
  scale: [true, false]
  mode: [train, eval]
  layout:
    rank3: {shape: [2, 3, 7], axis: 1}
    channels_first: {shape: [2, 3, 4, 5], axis: 1}
    channels_last: {shape: [2, 4, 5, 3], axis: -1}
model:
  instance_norm: {axis: $layout.axis, center: $center, scale: $scale}
inputs:
  x: {shape: $layout.shape, normal: {mean: 1, std: 2}}
steps: [$mode, forward: x, backward]
