title: LayerNorm is right at a language model's width
why: A row of 4,096 features is summed in parts, and each weight's gradient sums 2,048 rows.
tags: [real_size]
model:
  layer_norm: {}
inputs:
  x: {shape: [4, 512, 4096]}
steps: [forward, backward]
