title: Eval multiplies by gamma
why: keras-mxnet 2.2.4.3 gives 1.999 where 3.998 is right.
tags: [flags, reported]
model:
  batch_norm:
    axis: 1
    epsilon: 1e-3
    weights: {gamma: {values: [2]}, beta: {values: [0]}, running_mean: {values: [0]}, running_var: {values: [1]}}
inputs:
  x: {shape: [2, 1], values: [0, 2]}
steps:
  - eval
  - forward: x
