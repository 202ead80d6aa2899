title: A layer that is used many times in one graph gets the sum of its gradients
why: >
  MXNet sums more than eight gradients in place, through the accumulation path. The ReLUs keep each use from
  cancelling the one before.
sources: [https://github.com/apache/mxnet/pull/18714]
tags: [accumulation, containers]
matrix:
  mode: [train, eval]
  layout:
    rows: {shape: [6, 3], axis: 1}
    channels_first: {shape: [2, 3, 4, 5], axis: 1}
  container:
    two_uses:
      sequential: [batch_norm: {name: bn, axis: $layout.axis}, relu, reuse: bn]
    three_uses_nested:
      sequential: [batch_norm: {name: bn, axis: $layout.axis}, relu, module: [reuse: bn, relu], reuse: bn]
    nine_uses:
      module:
        - batch_norm:
            name: bn
            axis: $layout.axis
            weights: {gamma: {values: [0.9, 1.1, 0.7]}, beta: {values: [0.5, 0.3, 0.8]}}
        - relu
        - reuse: bn
        - reuse: bn
        - reuse: bn
        - relu
        - reuse: bn
        - reuse: bn
        - reuse: bn
        - relu
        - reuse: bn
        - reuse: bn
model: $container
inputs:
  x: {shape: $layout.shape}
steps:
  - $mode
  - forward: x
  - backward
