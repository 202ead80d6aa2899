title: A sum is still right when a normalization follows it
why: Graph optimizers fuse the two into one kernel, which knows only the last axis and may assume both weights.
tags: [optimizer, containers, compiled]
matrix:
  norm:
    layer_norm: {layer_norm: {epsilon: 0.1}}
    two_axes: {layer_norm: {axes: [1, 2]}}
    no_center: {layer_norm: {center: false}}
    rms_norm: {rms_norm: {epsilon: 0.1}}
    rms_two_axes: {rms_norm: {axes: [1, 2]}}
model:
  sequential: [residual: [dense: {units: 8}], $norm]
inputs:
  x: {shape: [2, 8, 8], normal: {mean: 1}}
observe: [output]
steps: [eval, forward: x]
