title: Saving keeps the options, the weights and the statistics, and training goes on after it
why: Every option differs from every framework's default, so one that is not saved shows.
tags: [reload]
matrix:
  center: [true, false]
  scale: [true, false]
  layout:
    rows: {shape: [6, 3], axis: 1}
    channels_first: {shape: [2, 3, 4, 5], axis: 1}
model:
  sequential:
    - batch_norm: {axis: $layout.axis, center: $center, scale: $scale, epsilon: 0.05, decay: 0.7}
inputs:
  x: {shape: $layout.shape, normal: {mean: 2, std: 3}}
steps:
  - forward: x
  - backward
  - reload
  - forward: x
  - backward
  - eval
  - forward: x
