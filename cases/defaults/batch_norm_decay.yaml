title: BatchNorm's momentum, as the weight of the old running value
tags: [defaults]
measure:
  option: batch_norm.decay
  candidates: [0.9, 0.99, 0.999, 0.95, 0.1]
observe: [state]
model:
  batch_norm: {axis: -1, decay: $measured, weights: {gamma: {constant: 1}}}
inputs:
  x: {shape: [6, 3]}
steps: [forward: x, backward]
