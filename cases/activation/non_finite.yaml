title: Activations take their limits at the infinities, and pass a NaN on
why: Each special value stands at both ends, since a kernel's vectorized body and its tail are different code.
tags: [hard_data, core, compiled]
matrix:
  layer:
    [leaky_relu, elu, celu, selu, relu6, hard_tanh, hard_sigmoid, hard_silu, soft_shrink, tanh_shrink, softplus,
    log_sigmoid, mish, exp]
model: $layer
inputs:
  x:
    shape: [5, 7]
    values:
      - [.nan, .inf, -.inf, -1, 1, 2, -2]
      - &plain [0.25, -0.25, 0.75, -0.75, 4, -4, 0]
      - *plain
      - *plain
      - [-1, 1, 2, -2, -.inf, .inf, .nan]
steps: [eval, forward: x]
