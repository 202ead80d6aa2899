title: Each kind of attention mask hides the right keys
why: Where the batch is as long as the sequence, a mask on the wrong axis still broadcasts.
sources: [https://github.com/keras-team/keras/issues/21483]
tags: [masks]
matrix:
  mask: [none, keys, pairs, full]
  causal: [false, true]
  test:
    no_heads: {shape: [2, 3, 4], key_length: 5}
    no_heads_equal: {shape: [4, 4, 4], key_length: 4}
    heads: {shape: [2, 3, 5, 4], key_length: 5}
    heads_equal: {shape: [4, 4, 4, 4], key_length: 4}
    more_keys: {shape: [2, 2, 3, 4], key_length: 6}
    one_query: {shape: [2, 2, 1, 4], key_length: 5}
model:
  attention: {key_length: $test.key_length, mask: $mask, causal: $causal}
inputs:
  x: {shape: $test.shape}
steps: [eval, forward: x, backward]
