title: RMSNorm accumulates gradients, and comes back from a file
tags: [accumulation, reload]
matrix:
  test:
    accumulate: {grad: accumulate, steps: [forward: x, backward, forward: x, backward]}
    reload: {grad: overwrite, steps: [reload, eval, forward: x, backward]}
  scale: [true, false]
  layout:
    rows: {shape: [6, 5], axes: [-1]}
    sequence: {shape: [2, 3, 8], axes: [-1]}
    image: {shape: [2, 3, 4, 5], axes: [1, 2, 3]}
grad: $test.grad
model:
  rms_norm: {axes: $layout.axes, scale: $scale, epsilon: 0.25}
inputs:
  x: {shape: $layout.shape}
steps: $test.steps
