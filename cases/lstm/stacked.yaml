title: An LSTM feeds another
tags: [containers]
model:
  sequential:
    - lstm: {units: 3, direction: both}
    - lstm: {units: 2, sequences: false}
inputs:
  x: {shape: [2, 3, 4]}
steps: [eval, forward: x, backward]
