title: A GRU feeds another
tags: [containers]
model:
  sequential:
    - gru: {units: 3, direction: both}
    - gru: {units: 2, sequences: false}
inputs:
  x: {shape: [2, 3, 4]}
steps: [eval, forward: x, backward]
