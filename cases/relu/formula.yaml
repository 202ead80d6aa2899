title: ReLU clips negative values, and its slope at zero is zero
model: relu
inputs:
  x: {shape: [6, 3], values: [-2, -1e-30, -0.0, 0, 1e-30, 0.5, 3, 7, -7, 1e30, -1e30, 0, 1, -1, 2, 6, 6.5, -0.25]}
