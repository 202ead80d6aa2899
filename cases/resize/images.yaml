title: Resizing places each output by the coordinates asked for
why: Whole factors hide the difference between the rules for nearest neighbours, and shrinking must not antialias.
matrix:
  method: [nearest, linear, cubic]
  coordinates: [half_pixel, align_corners, asymmetric]
  size: {doubled: [8, 12], grown: [10, 16], mixed: [16, 4], shrunk: [2, 3], one: [1, 1], kept: [4, 6]}
  layout:
    first: {axis: 1, shape: [2, 3, 4, 6]}
    last: {axis: -1, shape: [2, 4, 6, 3]}
exclude:
  - {method: cubic, coordinates: asymmetric}
  - {size: [one, kept], layout: first}
  - {method: nearest, coordinates: [half_pixel, asymmetric], size: grown}
model:
  resize: {size: $size, method: $method, coordinates: $coordinates, axis: $layout.axis}
inputs:
  x: {shape: $layout.shape}
steps: [eval, forward: x, backward]
