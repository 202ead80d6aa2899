title: A residual block adds its input, and sends gradients down both paths
why: An optimizer that fuses the sum, or works in place, can spoil the input that the other path still needs.
tags: [optimizer, containers, compiled]
matrix:
  mode: [train, eval]
  test:
    dense: {shape: [4, 3], layers: [residual: [dense: {units: 3}]]}
    relu_first: {shape: [4, 3], layers: [dense: {units: 3}, residual: [relu, dense: {units: 3}]]}
    nested: {shape: [4, 3], layers: [residual: [residual: [batch_norm], tanh]]}
    resnet:
      shape: [2, 3, 4, 4]
      layers: [residual: [conv: {filters: 3, kernel: 3, padding: 1, bias: false}, batch_norm], relu]
    resnet_last:
      shape: [2, 4, 4, 3]
      layers: [residual: [conv: {filters: 3, kernel: 3, padding: same, axis: -1}, batch_norm: {axis: -1}], relu]
    norm_after: {shape: [2, 3, 8], layers: [residual: [dense: {units: 8}], layer_norm]}
    transformer:
      shape: [2, 3, 8]
      layers:
        - residual: [layer_norm, multi_head_attention: {heads: 2, causal: true}]
        - residual: [layer_norm, dense: {units: 16}, gelu, dense: {units: 8}]
model:
  sequential: $test.layers
inputs:
  x: {shape: $test.shape}
steps: [$mode, forward: x, backward]
