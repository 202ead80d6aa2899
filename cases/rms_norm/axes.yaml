title: RMSNorm works over any axes, however they are spelled
why: Equal sizes hide weights on the wrong axis from the shape check, and unequal ones hide nothing from it.
tags: [axes]
matrix:
  shape: [[2, 3, 4, 5], [3, 3, 3, 3]]
  axes: [[3], [1], [2], [-2], [-3], [2, 3], [-2, -1], [1, 2], [1, 3], [1, -1], [-3, -2, -1]]
model:
  rms_norm: {axes: $axes}
inputs:
  x: {shape: $shape, normal: {mean: 1}}
steps: [eval, forward: x, backward]
