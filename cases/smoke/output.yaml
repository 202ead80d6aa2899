title: One layer gives its output in eval
why: The first thing that a new adapter must get right.
tags: [smoke]
model:
  batch_norm: {axis: 1}
inputs:
  x: {shape: [6, 3]}
observe: [output]
steps:
  - eval
  - forward: x
