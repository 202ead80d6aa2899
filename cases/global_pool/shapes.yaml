title: Global pooling reduces every spatial axis and no other
tags: [axes]
matrix:
  axis: [1, -1]
  model:
    avg: {global_avg_pool: {axis: $axis}}
    max: {global_max_pool: {axis: $axis}}
  shape: [[2, 3, 5], [3, 3, 3], [2, 3, 4, 5], [1, 1, 1, 1], [2, 17, 3, 3], [1, 2, 50, 50], [2, 2, 3, 4, 3]]
model: $model
inputs:
  x: {shape: $shape, normal: {mean: -2}}
steps: [eval, forward: x, backward]
