title: An adaptive maximum is NaN where its window holds one, and minus infinity where it holds nothing else
tags: [hard_data]
model:
  adaptive_max_pool: {size: 3}
inputs:
  x: {shape: [1, 2, 7], values: [-.inf, -.inf, -.inf, 1, 2, .inf, 3, 1, .nan, 2, 3, 4, 5, .nan]}
steps: [eval, forward: x]
