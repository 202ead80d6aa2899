title: Multi-head attention projects, splits, masks and joins correctly
tags: [masks]
matrix:
  mask: [none, keys, pairs, full]
  causal: [false, true]
  test:
    self: {shape: [2, 5, 6], heads: 2, key_length: null}
    self_equal: {shape: [4, 4, 4], heads: 4, key_length: null}
    cross: {shape: [2, 3, 6], heads: 3, key_length: 5}
model:
  multi_head_attention: {heads: $test.heads, key_length: $test.key_length, mask: $mask, causal: $causal}
inputs:
  x: {shape: $test.shape}
steps: [eval, forward: x, backward]
