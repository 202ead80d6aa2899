title: Each channel gets its own gamma when channels come first
why: TensorFlow.js 4.22 gives [1, 20, 3, 40, ...] where [1, 2, 3, 4, 50, ...] is right.
sources: [https://github.com/tensorflow/tfjs/issues/1106]
tags: [axes, reported]
model:
  batch_norm:
    axis: 1
    weights: {gamma: {values: [1, 10]}, beta: {constant: 0}, running_mean: {constant: 0}, running_var: {constant: 1}}
inputs:
  x: {shape: [1, 2, 2, 2], values: [1, 2, 3, 4, 5, 6, 7, 8]}
steps:
  - eval
  - forward: x
