title: BatchNorm's epsilon
tags: [defaults]
measure:
  option: batch_norm.epsilon
  candidates: [1e-5, 1e-3, 1e-4, 1e-6, 1e-7, 1.1920929e-7, 1e-8, 1e-10, 1e-12]
observe: [output]
model:
  batch_norm: {axis: -1, epsilon: $measured, weights: {gamma: {constant: 1}}}
inputs:
  x: {shape: [6, 3], normal: {std: 1e-3}}
steps: [forward: x]
