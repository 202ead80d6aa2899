title: InstanceNorm accumulates gradients, and comes back from a file
tags: [accumulation, reload]
matrix:
  test:
    accumulate: {grad: accumulate, steps: [forward: x, backward, forward: x, backward]}
    reload: {grad: overwrite, steps: [reload, eval, forward: x, backward]}
  scale: [true, false]
  layout:
    rank3: {shape: [2, 3, 7], axis: 1}
    channels_first: {shape: [2, 3, 4, 5], axis: 1}
    channels_last: {shape: [2, 4, 5, 3], axis: -1}
grad: $test.grad
model:
  instance_norm: {axis: $layout.axis, scale: $scale, epsilon: 0.25}
inputs:
  x: {shape: $layout.shape}
steps: $test.steps
