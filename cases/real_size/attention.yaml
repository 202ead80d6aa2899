title: Attention over 1,024 keys is right
why: A fused kernel takes the keys in blocks, rescales its running sums, and skips the blocks that a causal mask hides.
tags: [real_size]
matrix:
  test:
    plain: {dtype: float32, causal: false}
    causal: {dtype: bfloat16, causal: true}
dtype: $test.dtype
model:
  attention: {causal: $test.causal}
inputs:
  x: {shape: [1, 8, 1024, 64]}
steps: [forward, backward]
