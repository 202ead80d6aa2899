title: What BatchNorm's `momentum` weights
why: The framework is given a momentum of 0.25 as it stands.
tags: [defaults]
measure:
  option: batch_norm.decay
  native: 0.25
  candidates: {the old value: 0.25, the new value: 0.75}
observe: [state]
model:
  batch_norm: {axis: -1, decay: $measured, weights: {gamma: {constant: 1}}}
inputs:
  x: {shape: [6, 3]}
steps: [forward: x, backward]
