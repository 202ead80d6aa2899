title: Normalizing a single value gives beta
matrix:
  layer:
    group_norm: {group_norm: {groups: 2}}
    instance_norm: instance_norm
model: $layer
inputs:
  x: {shape: [1, 2, 1]}
steps: [forward: x]
