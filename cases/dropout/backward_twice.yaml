title: A second backward through one forward uses the same mask
model:
  dropout: {rate: 0.5}
inputs:
  x: {shape: [4, 50], uniform: {low: 0.5, high: 2}}
steps: [forward: x, backward, backward]
