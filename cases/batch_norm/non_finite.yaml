title: A NaN or infinity spoils its own channel in training, its own element in eval, and nothing else
why: It must neither vanish nor spread.
tags: [hard_data, core, compiled]
matrix:
  value: {nan: .nan, infinity: .inf}
  mode: [train, eval]
model:
  batch_norm: {axis: 1}
inputs:
  x: {shape: [3, 3], values: [1, 2, -1, 0.5, $value, 3, -2, 4, 0]}
steps:
  - $mode
  - forward: x
