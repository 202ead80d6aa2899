title: A rotary embedding turns the right pairs by the right angles
matrix:
  interleaved: [false, true]
  test:
    plain: {shape: [2, 4, 5, 8], rotated: null, offset: 0, base: 10000}
    no_heads: {shape: [2, 5, 8], rotated: null, offset: 0, base: 10000}
    equal_sizes: {shape: [4, 4, 4, 4], rotated: null, offset: 0, base: 10000}
    odd_pairs: {shape: [2, 3, 5, 6], rotated: null, offset: 0, base: 10000}
    partial: {shape: [2, 4, 5, 8], rotated: 4, offset: 0, base: 10000}
    one_pair_of_odd_depth: {shape: [2, 4, 5, 3], rotated: 2, offset: 0, base: 10000}
    large_base: {shape: [2, 4, 5, 8], rotated: null, offset: 0, base: 500000}
    small_base: {shape: [2, 4, 5, 8], rotated: null, offset: 0, base: 2}
    offset: {shape: [2, 4, 5, 8], rotated: null, offset: 7, base: 10000}
    one_token: {shape: [2, 4, 1, 8], rotated: null, offset: 7, base: 10000}
    deep: {shape: [1, 2, 3, 64], rotated: 48, offset: 1, base: 10000}
model:
  rotary_embedding: {interleaved: $interleaved, rotated: $test.rotated, offset: $test.offset, base: $test.base}
inputs:
  x: {shape: $test.shape}
steps: [eval, forward: x, backward]
