title: At the infinities, an activation's slope is its limit
why: A slope that is taken from the output, or a product with a mask of zeros, gives NaN there.
tags: [hard_data]
matrix:
  layer: [relu, leaky_relu, elu, selu, relu6, hard_tanh, hard_sigmoid, soft_shrink, softplus, log_sigmoid, sigmoid, tanh]
model: $layer
inputs:
  x:
    shape: [5, 7]
    values:
      - [.inf, -.inf, -0.75, 0.25, 2, -2, 4]
      - &plain [0.25, -0.25, 0.75, -0.75, 4, -4, 1.5]
      - *plain
      - *plain
      - [4, -0.75, 0.25, 2, -2, -.inf, .inf]
observe: [gradients]
steps: [forward: x, backward]
