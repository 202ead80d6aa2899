format: 1
title: A sample of format 1, with an accent (é)
why: It uses each kind of key once.
sources: [https://example.org/issues/1]
tags: [sample]
matrix:
  scale: [true, false]
  layout:
    rows: {shape: [6, 3], axis: 1}
    last: {shape: [2, 4, 3], axis: -1}
exclude:
  - {scale: false, layout: last}
dtype: float32
grad: overwrite
model:
  batch_norm: {name: norm, axis: $layout.axis, scale: $scale, epsilon: 1e-3, weights: {beta: {values: [1, 2, 3]}}}
inputs:
  x: {shape: $layout.shape, normal: {mean: 5, std: 10}}
  dy: {shape: $layout.shape, uniform: {low: -1, high: 1}, grad: none}
observe: [output, gradients, state]
steps:
  - train
  - forward: x
  - backward: dy
  - eval
  - forward: x
