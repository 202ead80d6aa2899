title: Gradients add up over two backward passes
why: MXNet to 1.6.0 ignored grad_req='add' here. The gradient of gamma should end at -1.852.
sources: [https://github.com/apache/mxnet/pull/18714]
tags: [accumulation, reported]
matrix:
  shape: [[3, 1], [3, 1, 1, 1]]
grad: accumulate
model:
  batch_norm: {axis: 1, weights: {gamma: {values: [2]}, beta: {values: [0]}}}
inputs:
  x: {shape: $shape, values: [0, 1, 5]}
  dy: {shape: $shape, values: [1, 0, 0]}
steps:
  - forward: x
  - backward: dy
  - forward: x
  - backward: dy
