title: What a gradient buffer held is kept or replaced, as its mode says
why: A filled buffer tells a gradient that is never written from one that is zeroed.
sources: [https://github.com/apache/mxnet/pull/18714]
tags: [accumulation]
matrix:
  grad: [overwrite, accumulate]
  scale: [true, false]
  mode: [train, eval]
  layout:
    rows: {shape: [6, 3], axis: 1}
    channels_first: {shape: [2, 3, 4, 5], axis: 1}
grad: $grad
model:
  batch_norm:
    axis: $layout.axis
    scale: $scale
    weights: {gamma: {initial_grad: 10}, beta: {initial_grad: -4}}
inputs:
  x: {shape: $layout.shape, initial_grad: {normal: {mean: 5, std: 1}}}
steps:
  - $mode
  - forward: x
  - backward
