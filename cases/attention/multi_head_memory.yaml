title: Multi-head attention takes its memory as an input
model:
  multi_head_attention: {heads: 2}
inputs:
  query: {shape: [2, 3, 6]}
  memory: {shape: [2, 5, 6]}
steps: [eval, forward, backward]
