title: LayerNorm's switch for RMS scaling divides by the root mean square
why: Zero-mean data hides a variance that stands in for the mean square.
sources: [https://github.com/keras-team/keras/issues/21234, https://github.com/keras-team/keras/issues/19806]
tags: [flags, reload]
matrix:
  data:
    reported: {shape: [1, 4], values: [1, 2, 3, 4]}
    zero_mean: {shape: [2, 4], values: [-3, -1, 1, 3, 2, -6, 3, 1]}
    sequence: {shape: [2, 3, 8], normal: {mean: 1}}
  steps:
    plain: [eval, forward: x, backward]
    reloaded: [reload, eval, forward: x]
model:
  rms_norm: {via: layer_norm, weights: default}
inputs:
  x: $data
steps: $steps
