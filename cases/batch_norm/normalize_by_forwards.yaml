title: Forward passes in training mode are enough to normalize data of mean 5 and std 10
why: This is how statistics are recalibrated, as after weight averaging. It needs them to move without a backward.
sources: [https://github.com/apache/mxnet/issues/11774]
tags: [normalize]
matrix:
  affine: [true, false]
  layout:
    channels_first: {shape: [32, 3, 4, 4], axis: 1, over: [0, 2, 3]}
    channels_last: {shape: [32, 4, 4, 3], axis: -1, over: [0, 1, 2]}
model:
  batch_norm: {axis: $layout.axis, center: $affine, scale: $affine, decay: 0.25, weights: default}
inputs:
  x: {shape: $layout.shape, normal: {mean: 5, std: 10}, grad: none}
steps:
  - forward: x
  - forward: x
  - forward: x
  - forward: x
  - eval
  - forward: x
  - expect: {mean: 0, std: 1, over: $layout.over, within: 0.1}
