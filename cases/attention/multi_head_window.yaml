title: Multi-head attention applies a window
tags: [masks]
matrix:
  window: [0, 2]
  causal: [false, true]
exclude:
  - {window: 0, causal: true}
model:
  multi_head_attention: {heads: 2, window: $window, causal: $causal}
inputs:
  x: {shape: [2, 5, 8]}
steps: [eval, forward: x, backward]
