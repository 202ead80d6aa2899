title: Convolution, BatchNorm and ReLU are right together
why: >
  Graph optimizers fold the three into one in eval. The fold must heed a missing bias, groups, a transposed kernel's
  layout, epsilon, and a BatchNorm that has no gamma or comes first.
tags: [optimizer, containers, compiled]
matrix:
  mode: [train, eval]
  layout:
    first: {axis: 1, shape: [2, 4, 4, 5]}
    last: {axis: -1, shape: [2, 4, 5, 4]}
  norm:
    full: {batch_norm: {axis: $layout.axis, epsilon: 0.01}}
    no_scale: {batch_norm: {axis: $layout.axis, epsilon: 0.01, scale: false}}
  layers:
    plain: [conv: {filters: 4, kernel: 3, padding: same, axis: $layout.axis}, $norm, relu]
    no_bias: [conv: {filters: 4, kernel: 1, bias: false, axis: $layout.axis}, $norm, relu]
    grouped: [conv: {filters: 4, kernel: 3, groups: 2, axis: $layout.axis}, $norm, relu]
    depthwise: [conv: {filters: 8, kernel: 3, depthwise: true, axis: $layout.axis}, $norm, relu]
    transposed: [conv_transpose: {filters: 4, kernel: 2, stride: 2, axis: $layout.axis}, $norm, relu]
    norm_first: [$norm, conv: {filters: 4, kernel: 3, padding: same, axis: $layout.axis}, relu]
exclude:
  - {norm: no_scale, mode: train}
  - {norm: no_scale, layers: [grouped, depthwise, transposed, norm_first]}
model:
  sequential: $layers
inputs:
  x: {shape: $layout.shape}
steps: [$mode, forward: x, backward]
