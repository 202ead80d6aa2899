title: Dimensions of size 1 are neither squeezed nor mistaken for the channels
why: Such tensors are contiguous in two memory formats at once, and broadcast where they should not.
tags: [axes]
matrix:
  shape: [[6, 1], [4, 3, 1], [4, 1, 4, 5], [4, 3, 1, 1], [2, 3, 1, 5]]
  axis: [1, -1]
exclude:
  - {shape: 6x1, axis: -1}
model:
  batch_norm: {axis: $axis}
inputs:
  x: {shape: $shape}
