title: Zero and negative gamma, and a zero running variance, are ordinary values
why: A backward that recovers the input from the output divides by gamma, and a fused one may take its root.
tags: [hard_data]
matrix:
  mode: [train, eval]
  layout:
    rows: {shape: [6, 3], axis: 1}
    channels_first: {shape: [2, 3, 4, 5], axis: 1}
    channels_last: {shape: [2, 4, 5, 3], axis: -1}
model:
  batch_norm:
    axis: $layout.axis
    weights: {gamma: {values: [0, -1.5, 1000]}, running_var: {values: [1, 0, 1e6]}}
inputs:
  x: {shape: $layout.shape}
steps:
  - $mode
  - forward: x
  - backward
