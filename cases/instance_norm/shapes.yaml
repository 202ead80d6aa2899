title: InstanceNorm keeps samples and channels apart at every rank
tags: [axes, sizes]
matrix:
  shape: [[1, 3, 3], [3, 3, 3], [2, 1, 17, 2], [4, 4, 4, 4], [2, 2, 1, 9], [2, 3, 2, 3, 4], [1, 17, 5, 5], [1, 2, 40, 40]]
  axis: [1, -1]
model:
  instance_norm: {axis: $axis}
inputs:
  x: {shape: $shape, normal: {mean: 1}}
steps: [eval, forward: x, backward]
