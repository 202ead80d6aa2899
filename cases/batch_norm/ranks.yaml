title: Ranks 2 to 5 work in both layouts
why: Fused kernels serve some ranks only, and may follow another convention than the rest.
tags: [axes, compiled]
matrix:
  layout:
    rank3_first: {shape: [2, 3, 4], axis: 1}
    rank3_last: {shape: [2, 4, 3], axis: -1}
    rank4_first: {shape: [2, 3, 4, 5], axis: 1}
    rank4_last: {shape: [2, 4, 5, 3], axis: 3}
    rank5_first: {shape: [2, 3, 2, 4, 2], axis: 1}
    rank5_last: {shape: [2, 2, 4, 2, 3], axis: -1}
    rank2: {shape: [6, 3], axis: -1}
model:
  batch_norm: {axis: $layout.axis, epsilon: 0.01, decay: 0.8}
inputs:
  x: {shape: $layout.shape, normal: {mean: 1, std: 2}}
