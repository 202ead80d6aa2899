title: Forward mode, and its combinations with reverse mode, give the right derivatives
matrix:
  transforms: [[vjp], [jvp], [vjp, jvp], [vjp, vjp, vjp]]
  layer:
    dense_tanh: {sequential: [dense: {units: 3}, tanh]}
    softmax: softmax
model: $layer
inputs:
  x: {shape: [2, 4]}
steps: [eval, derivative: $transforms]
