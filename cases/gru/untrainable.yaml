title: The input gets its gradient through a GRU whose weights need none
why: A backward kernel that skips the weights' gradients may skip the path through time with them.
matrix:
  dtype: [float32, float64]
dtype: $dtype
model:
  gru: {units: 2, trainable: false}
inputs:
  x: {shape: [2, 3, 2]}
steps: [forward: x, backward]
