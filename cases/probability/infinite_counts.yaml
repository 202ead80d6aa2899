title: The `cdf` of a count is 1 at infinity
tags: [hard_data]
matrix:
  family:
    poisson: {poisson: {method: cdf, weights: {rate: 2.5}}}
    geometric: {geometric: {method: cdf, weights: {probs: 0.55}}}
    negative_binomial: {negative_binomial: {method: cdf, weights: {probs: 0.55, failures: 3.5}}}
model: $family
inputs:
  x: {values: [.inf, 2]}
steps: [{forward: x}]
