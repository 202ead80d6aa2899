title: Resizing works over one and three axes, and by factors that are not whole
matrix:
  method: [nearest, linear]
  coordinates: [half_pixel, align_corners, asymmetric]
  test:
    line_doubled: {shape: [2, 3, 4], size: 8}
    line_tripled: {shape: [2, 3, 4], size: 12}
    line_odd: {shape: [2, 3, 7], size: 11}
    image_odd: {shape: [1, 2, 5, 7], size: [9, 5]}
    image_from_one: {shape: [1, 2, 1, 3], size: [4, 5]}
    volume: {shape: [1, 2, 2, 3, 4], size: [4, 6, 8]}
exclude:
  - {method: nearest, coordinates: align_corners, test: image_odd}
model:
  resize: {size: $test.size, method: $method, coordinates: $coordinates}
inputs:
  x: {shape: $test.shape}
steps: [eval, forward: x, backward]
