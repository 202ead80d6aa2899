title: A layer with its initial weights is right, whatever is fetched
why: >
  Equal constants can be merged by a graph optimizer, and fetching the state can keep it from doing so. Random
  weights hide both.
tags: [optimizer, compiled]
matrix:
  mode: [train, eval]
  fetch: {output: [output], everything: [output, gradients, state]}
  layout:
    rows: {shape: [6, 3], axis: 1}
    channels_first: {shape: [2, 3, 4, 5], axis: 1}
    channels_last: {shape: [2, 4, 5, 3], axis: -1}
model:
  batch_norm: {axis: $layout.axis, decay: 0.5, weights: default}
inputs:
  x: {shape: $layout.shape, normal: {mean: 2, std: 3}}
observe: $fetch
steps:
  - $mode
  - forward: x
  - backward
