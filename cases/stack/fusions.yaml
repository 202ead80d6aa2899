title: Neighbouring layers that optimizers fuse are right together
tags: [optimizer, containers]
matrix:
  test:
    dense_gelu: {shape: [2, 3, 4], layers: [dense: {units: 5}, gelu]}
    dense_gelu_tanh: {shape: [2, 3, 4], layers: [dense: {units: 5}, gelu: {form: tanh}]}
    dense_silu: {shape: [4, 3], layers: [dense: {units: 5}, silu]}
    dense_softmax: {shape: [2, 3, 4], layers: [dense: {units: 3}, softmax: {axis: 1}]}
    conv_sigmoid: {shape: [1, 3, 5, 5], layers: [conv: {filters: 8, kernel: 3}, sigmoid]}
    conv_relu_pool: {shape: [1, 3, 6, 6], layers: [conv: {filters: 8, kernel: 3}, relu, max_pool: {window: 2}]}
    conv_avg_pool:
      shape: [1, 3, 6, 6]
      layers: [conv: {filters: 16, kernel: 1}, avg_pool: {window: 3, stride: 2, padding: 1}]
    conv_resize: {shape: [1, 3, 4, 4], layers: [conv: {filters: 16, kernel: 1}, resize: {size: 8}]}
    conv_group_norm: {shape: [2, 3, 4, 4], layers: [conv: {filters: 8, kernel: 1}, group_norm: {groups: 2}, silu]}
    classifier:
      shape: [2, 6, 6, 3]
      layers: [conv: {filters: 4, kernel: 3, axis: -1}, global_avg_pool: {axis: -1}, dropout, dense: {units: 3}]
    conv_flatten: {shape: [2, 3, 4, 5], layers: [conv: {filters: 2, kernel: 2}, flatten, dense: {units: 3}]}
model:
  sequential: $test.layers
inputs:
  x: {shape: $test.shape}
steps: [eval, forward: x, backward]
