title: Adam's epsilon
tags: [defaults]
measure:
  option: adam.epsilon
  candidates: [1e-8, 1e-7, 1e-6, 1e-5, 1e-3]
observe: [state]
model:
  dense: {units: 3, bias: false}
inputs:
  x: {shape: [2, 2], values: [1, 0, 0, 1], grad: none}
  dy: {shape: [2, 3], normal: {std: 1e-6}}
steps: [forward: x, backward: dy, update: {adam: {lr: 0.1, epsilon: $measured}}]
