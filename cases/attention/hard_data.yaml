title: Attention survives large scores and long sequences
why: A mask that subtracts a finite number loses to a large score, and fused kernels work through long sequences in blocks.
tags: [hard_data, sizes]
matrix:
  x:
    large_scores: {shape: [2, 2, 4, 4], normal: {std: 100}}
    long: {shape: [1, 1, 70, 8]}
    deep: {shape: [1, 2, 3, 64]}
  options:
    plain: {}
    causal: {causal: true}
    masked: {mask: keys}
model:
  attention: $options
inputs:
  x: $x
steps: [eval, forward: x, backward]
