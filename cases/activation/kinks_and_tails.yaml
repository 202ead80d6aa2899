title: Activations and their slopes are right around their kinks and far from them
why: A branch that is not taken can still overflow, and its NaN then reaches the gradient.
tags: [hard_data, core, compiled]
matrix:
  layer:
    [leaky_relu, elu, celu, selu, relu6, hard_tanh, hard_sigmoid, hard_silu, sparse_plus, threshold, hard_shrink,
    soft_shrink, tanh_shrink, softsign, squareplus, softplus, log_sigmoid, mish]
model: $layer
inputs:
  x:
    shape: [5, 7]
    values:
      - [1000, -1000, 100, -100, 20, -20, 0]
      - [-3.5, -3, -2.75, -1.5, -1, -0.75, -0.5]
      - [-0.4, -0.1, -0.001, -0.0, 0.001, 0.1, 0.4]
      - [0.5, 0.75, 1, 1.5, 2.75, 3, 3.5]
      - [5.5, 6, 6.5, -0.25, 0, -90, 90]
steps: [eval, forward: x, backward]
