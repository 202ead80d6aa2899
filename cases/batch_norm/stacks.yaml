title: BatchNorm is right among other layers
why: >
  Graph optimizers fold it into a neighbour in eval. A fold is valid only if the neighbour's outputs are its
  channels, which after a dense layer at rank 3 or 4 they are not.
tags: [optimizer, containers, compiled]
matrix:
  mode: [train, eval]
  stack:
    dense_norm_relu:
      shape: [6, 3]
      layers: [dense: {units: 4}, batch_norm: {axis: 1}, relu]
    norm_dense:
      shape: [6, 3]
      layers: [batch_norm: {axis: 1}, dense: {units: 3, bias: false}]
    dense_norm_rank3:
      shape: [2, 3, 4]
      layers: [dense: {units: 3}, batch_norm: {axis: 1}]
    dense_norm_rank4:
      shape: [2, 3, 2, 4]
      layers: [dense: {units: 3}, batch_norm: {axis: 1}]
    dense_norm_last:
      shape: [2, 3, 4]
      layers: [dense: {units: 3}, batch_norm: {axis: -1}]
    norm_flatten_dense:
      shape: [2, 4, 5, 3]
      layers: [batch_norm: {axis: -1}, flatten, dense: {units: 2}]
    two_norms:
      shape: [6, 3]
      layers: [batch_norm: {epsilon: 0.5, decay: 0.6}, relu, batch_norm: {epsilon: 0.001, decay: 0.95}]
model:
  sequential: $stack.layers
inputs:
  x: {shape: $stack.shape}
steps:
  - $mode
  - forward: x
  - backward
