title: The cumulative average weights every batch alike, also across a reload
sources: [https://github.com/pytorch/pytorch/issues/194504]
tags: [statistics, core]
matrix:
  between: [train, reload]
  shape: [[6, 3], [2, 3, 4, 5]]
model:
  batch_norm: {cumulative: true}
inputs:
  x: {shape: $shape}
  x2: {shape: $shape, normal: {mean: 2}}
  x3: {shape: $shape, normal: {std: 3}}
steps: [forward: x, backward, forward: x2, backward, $between, forward: x3, backward, eval, forward: x]
