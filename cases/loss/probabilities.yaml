title: The KL divergence and the Poisson loss take probabilities and rates, also tiny ones
tags: [hard_data, compiled]
matrix:
  layer:
    kl: {kl_divergence: {log_input: false, reduction: none, operands: {target: [0.5, 0, 0.25, 0.25, 0, 0, 1, 0]}}}
    poisson: {poisson_loss: {log_input: false, reduction: none, operands: {target: [1, 0, 2, 5, 0, 3, 1, 0]}}}
model: $layer
inputs:
  x: {shape: [2, 4], values: [0.25, 0.125, 0.5, 0.125, 0.5, 0.49999, 0.00001, 1e-9]}
steps: [eval, forward: x, backward]
