title: Dropout drops at its rate, scales the rest, uses the same mask in backward, and draws a new mask each time
tags: [modes]
matrix:
  rate: [0.1, 0.5, 0.9]
  shape: [[100, 100], [4, 10, 16, 16]]
  model:
    bare: {dropout: {rate: $rate}}
    nested: {module: [sequential: [dropout: {rate: $rate}]]}
model: $model
inputs:
  x: {shape: $shape, uniform: {low: 0.5, high: 2}}
steps: [forward: x, backward, forward: x, backward]
