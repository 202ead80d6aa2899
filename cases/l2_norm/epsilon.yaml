title: Epsilon guards the norm in the way that is asked for
why: The three ways differ only for short vectors. At a vector of zeros, the root has no slope.
tags: [hard_data]
matrix:
  guard: [floor, inside, added]
  test:
    usual: {epsilon: 1e-6, x: {shape: [2, 3, 8]}}
    short: {epsilon: 1e-3, x: {shape: [2, 3, 8], normal: {std: 4e-4}}}
    zero_vector: {epsilon: 1e-6, x: {shape: [2, 3], values: [0, 0, 0, 3, 0, -4]}}
model:
  l2_norm: {guard: $guard, epsilon: $test.epsilon}
inputs:
  x: $test.x
steps: [eval, forward: x, backward]
