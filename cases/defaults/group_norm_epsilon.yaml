title: GroupNorm's epsilon
tags: [defaults]
measure:
  option: group_norm.epsilon
  candidates: [1e-5, 1e-3, 1e-4, 1e-6, 1e-7, 1.1920929e-7, 1e-8, 1e-10, 1e-12]
observe: [output]
model:
  group_norm: {groups: 2, epsilon: $measured}
inputs:
  x: {shape: [2, 4, 3, 3], normal: {std: 1e-3}}
steps: [forward: x]
