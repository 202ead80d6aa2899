title: A saved model comes back the same
tags: [smoke]
model:
  sequential:
    - dense: {units: 4}
    - batch_norm: {axis: 1}
inputs:
  x: {shape: [6, 3]}
steps:
  - eval
  - reload
  - forward: x
