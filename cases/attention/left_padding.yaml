title: A query that sees no key gives no NaN, and leaves the others alone
why: Left padding under a causal mask makes such rows. As in a loss that ignores padding, their upstream gradient is zero.
tags: [masks, hard_data]
matrix:
  dtype: [float32, float16, bfloat16]
  test:
    causal:
      shape: [2, 1, 3, 2]
      model: {attention: {causal: true, mask: keys, operands: {mask: {values: [[0, 0, 1], [0, 1, 1]]}}}}
    full:
      shape: [2, 1, 3, 2]
      model:
        attention:
          mask: full
          operands: {mask: {values: [[[0, 0, 0], [0, 0, 0], [0, 0, 1]], [[0, 0, 0], [0, 1, 1], [0, 1, 1]]]}}
    multi_head:
      shape: [2, 3, 2]
      model:
        multi_head_attention: {heads: 1, causal: true, mask: keys, operands: {mask: {values: [[0, 0, 1], [0, 1, 1]]}}}
dtype: $dtype
model: $test.model
inputs:
  x: {shape: $test.shape}
  upstream: {shape: $test.shape, values: [0, 0, 0, 0, 0.5, -2, 0, 0, 1.5, 0.25, -1, 3]}
steps: [eval, forward: x, backward: upstream]
