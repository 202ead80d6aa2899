title: Attention applies its scale, its bias, shared key heads and a value of another depth
matrix:
  options:
    scale: {scale: 0.125}
    scale_one: {scale: 1}
    score_bias: {score_bias: true}
    score_bias_scaled: {score_bias: true, scale: 0.25, key_length: 5}
    value_depth: {value_depth: 5}
    fewer_keys: {key_length: 2}
    one_key: {key_length: 1}
    one_key_head: {key_heads: 1}
    two_key_heads: {key_heads: 2}
    two_key_heads_masked: {key_heads: 2, mask: full}
    two_key_heads_causal: {key_heads: 2, causal: true}
  shape: [[2, 3, 8], [2, 4, 3, 8]]
exclude:
  - {shape: 2x3x8, options: [one_key_head, two_key_heads, two_key_heads_masked, two_key_heads_causal]}
model:
  attention: $options
inputs:
  x: {shape: $shape}
steps: [eval, forward: x, backward]
