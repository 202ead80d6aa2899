title: A fused linear layer and cross-entropy survives large logits and long sums
why: Fused kernels work through tokens and classes in chunks, and must add up the chunks in float32.
tags: [hard_data, sizes]
matrix:
  test:
    large_logits: {dtype: float32, shape: [7, 4], std: 50, classes: 5}
    one_token: {dtype: float32, shape: [1, 4], std: 1, classes: 5}
    many_classes: {dtype: float32, shape: [7, 4], std: 1, classes: 515}
    many_tokens: {dtype: bfloat16, shape: [515, 4], std: 1, classes: 5}
dtype: $test.dtype
model:
  linear_cross_entropy: {classes: $test.classes}
inputs:
  x: {shape: $test.shape, normal: {std: $test.std}}
steps: [eval, forward: x, backward]
