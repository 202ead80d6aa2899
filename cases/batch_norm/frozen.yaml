title: A frozen layer uses its running statistics in training, and keeps them
why: Its gradient is that of eval, and gamma and beta may still learn.
tags: [frozen]
matrix:
  weights_grad: [overwrite, accumulate, none]
  scale: [true, false]
  layout:
    rows: {shape: [6, 3], axis: 1}
    channels_first: {shape: [2, 3, 4, 5], axis: 1}
    channels_last: {shape: [2, 4, 5, 3], axis: -1}
grad: $weights_grad
model:
  batch_norm: {axis: $layout.axis, scale: $scale, frozen: true}
inputs:
  x: {shape: $layout.shape, normal: {mean: 2, std: 3}, grad: overwrite}
