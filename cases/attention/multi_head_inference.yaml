title: Multi-head attention is right when no gradient is wanted
why: Frameworks then take a fused path.
tags: [masks]
matrix:
  mask: [none, keys, pairs]
  heads: [1, 2]
  bias: [true, false]
model:
  multi_head_attention: {heads: $heads, mask: $mask, bias: $bias}
inputs:
  x: {shape: [2, 5, 8]}
steps: [eval, forward: x]
