title: Epsilon is used as given, inside the root
why: The variances are of the order of 1e-4, so a default or a floor on epsilon changes the result.
tags: [hard_data]
matrix:
  epsilon: [0, 1e-8, 1e-3, 2]
  mode: [train, eval]
  layout:
    rows: {shape: [6, 3], axis: 1}
    channels_first: {shape: [2, 3, 4, 5], axis: 1}
model:
  batch_norm:
    axis: $layout.axis
    epsilon: $epsilon
    weights: {running_mean: {normal: {mean: 0, std: 0.01}}, running_var: {uniform: {low: 5e-5, high: 2e-4}}}
inputs:
  x: {shape: $layout.shape, normal: {mean: 0, std: 0.01}}
steps:
  - $mode
  - forward: x
  - backward
