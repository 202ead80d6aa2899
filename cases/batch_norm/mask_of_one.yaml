title: A mask works on an input of one value
model:
  batch_norm: {mask: true}
inputs:
  x: {shape: [1, 1], values: [0.5]}
steps: [forward: x]
