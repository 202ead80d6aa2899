title: One layer gives gradients and state in both modes
tags: [smoke, core, compiled]
model:
  batch_norm: {axis: 1, epsilon: 0.01, decay: 0.75}
inputs:
  x: {shape: [6, 3]}
