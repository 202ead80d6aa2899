title: Each scaling of a rotary embedding slows the right frequencies
why: The original length leaves some pairs as they are, blends some, and slows the rest. The second offset lies beyond it.
matrix:
  scaling: [linear, dynamic, yarn, llama3]
  test:
    within: {factor: 4, offset: 0, rotated: null}
    beyond: {factor: 4, offset: 600, rotated: null}
    partial: {factor: 2.5, offset: 600, rotated: 12}
    factor_one: {factor: 1, offset: 600, rotated: null}
model:
  rotary_embedding: {scaling: $scaling, factor: $test.factor, original_length: 512, offset: $test.offset, rotated: $test.rotated}
inputs:
  x: {shape: [2, 2, 5, 16]}
steps: [eval, forward: x, backward]
