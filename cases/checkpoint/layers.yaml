title: A checkpoint changes no output, gradient or running statistic
why: It runs its layers again during backward, with their state, their mode and their random numbers.
tags: [containers]
matrix:
  layers:
    dense: [dense: {units: 4}, tanh, dense: {units: 3}]
    batch_norm: [dense: {units: 4, bias: false}, batch_norm, tanh]
    dropout: [dropout]
    shared: [dense: {units: 4, name: shared}, tanh, reuse: shared]
    nested: [dense: {units: 4}, checkpoint: [layer_norm, tanh]]
  grad: [overwrite, none]
exclude:
  - {grad: none, layers: [dropout, shared, nested, batch_norm]}
model:
  checkpoint: $layers
inputs:
  x: {shape: [12, 4], grad: $grad}
steps: [forward: x, backward, forward: x, backward, eval, forward: x, backward]
