title: A plain recurrent layer stays finite when its activation saturates
tags: [hard_data, core, compiled]
model:
  rnn: {units: 4}
inputs:
  x: {shape: [2, 3, 3], normal: {std: 30}}
steps: [eval, forward: x, backward]
