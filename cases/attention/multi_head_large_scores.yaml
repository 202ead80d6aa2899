title: Multi-head attention has right gradients where the scores are large and equal
model:
  multi_head_attention: {heads: 1}
inputs:
  x: {shape: [1, 2, 3], constant: 300}
steps: [forward: x, backward]
