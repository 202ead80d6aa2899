title: AdamW's weight decay
tags: [defaults]
measure:
  option: adamw.weight_decay
  candidates: [0.01, 0.004, 0.001, 0.0001, 0]
observe: [state]
model:
  dense: {units: 3, bias: false, weights: {kernel: {normal: {mean: 1000}}}}
inputs:
  x: {shape: [2, 2], values: [1, 0, 0, 1], grad: none}
  dy: {shape: [2, 3]}
steps: [forward: x, backward: dy, update: {adamw: {lr: 0.5, weight_decay: $measured}}]
