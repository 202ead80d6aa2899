title: A layer with no weights of its own still keeps statistics at the front of a model
why: No gradient needs to flow through it, so a framework may never visit it on the way back.
sources: [https://github.com/apache/mxnet/issues/11774]
tags: [flags]
matrix:
  input_grad: [overwrite, none]
model:
  sequential:
    - batch_norm: {axis: 1, center: false, scale: false}
    - dense: {units: 2}
inputs:
  x: {shape: [6, 3], normal: {mean: 2, std: 3}, grad: $input_grad}
