title: Activations pass a NaN on, and keep it to its own element
tags: [hard_data]
matrix:
  layer:
    gelu_erf: {gelu: {form: erf}}
    gelu_tanh: {gelu: {form: tanh}}
    silu: silu
    sigmoid: sigmoid
    tanh: tanh
    relu: relu
model: $layer
inputs:
  x: {shape: [1, 9], values: [-1, .nan, 1, 2, -2, 0.5, -0.5, 0.25, .nan]}
steps: [eval, forward: x]
