title: The gradients of curved activations can be differentiated again
tags: [second_derivative]
matrix:
  layer:
    elu: {elu: {alpha: 2.5}}
    celu: {celu: {alpha: 2.5}}
    hard_silu: hard_silu
    softplus: {softplus: {beta: 5}}
    log_sigmoid: log_sigmoid
    mish: mish
    learned_slopes: {leaky_relu: {learned: channels, axis: -1}}
model: $layer
inputs:
  x: {shape: [2, 7], values: [-100, -4, -2, -1, -0.5, -0.1, 0, 0.1, 0.5, 1, 2, 4, 10, 100]}
steps: [second_derivative: x]
