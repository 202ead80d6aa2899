title: In float64, epsilon and decay keep all their digits
why: A framework that holds an option in float32 is right to seven digits only.
tags: [dtypes]
matrix:
  inexact:
    epsilon: {epsilon: 0.1, decay: 0.875}
    decay: {epsilon: 0.125, decay: 0.9}
dtype: float64
model:
  batch_norm: {axis: 1, epsilon: $inexact.epsilon, decay: $inexact.decay}
inputs:
  x: {shape: [6, 3]}
