title: Dense adds to its gradient buffers
grad: accumulate
model:
  dense: {units: 4}
inputs:
  x: {shape: [6, 3]}
