title: The coordinates of linear resizing
tags: [defaults]
measure:
  option: resize.coordinates
  candidates: [half_pixel, align_corners, asymmetric]
observe: [output]
model:
  resize: {size: 8, coordinates: $measured, axis: -1}
inputs:
  x: {shape: [1, 4, 4, 2]}
steps: [eval, forward: x]
