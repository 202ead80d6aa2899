title: An LSTM stays finite when its gates saturate
tags: [hard_data]
matrix:
  std: [10, 300]
model:
  lstm: {units: 4}
inputs:
  x: {shape: [2, 3, 3], normal: {std: $std}}
steps: [eval, forward: x, backward]
