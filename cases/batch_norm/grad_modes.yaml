title: Input, gamma and beta each follow their own grad mode
why: >
  A kernel writes three gradients, and may honour the request for only some. The shape is the one that oneDNN
  serves. With scale off, gamma's mode applies to frameworks that keep a placeholder for it.
sources: [https://github.com/apache/mxnet/pull/18714]
tags: [accumulation]
matrix:
  input: [overwrite, accumulate, none]
  gamma: [overwrite, accumulate, none]
  beta: [overwrite, accumulate, none]
  scale: [true, false]
model:
  batch_norm:
    axis: 1
    scale: $scale
    weights: {gamma: {grad: $gamma}, beta: {grad: $beta}}
inputs:
  x: {shape: [2, 3, 4, 5], grad: $input}
steps:
  - forward: x
  - backward
  - forward: x
  - backward
