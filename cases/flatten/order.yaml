title: Flatten keeps row-major order
matrix:
  shape: [[2, 3, 4], [2, 3, 4, 5]]
model: flatten
inputs:
  x: {shape: $shape}
