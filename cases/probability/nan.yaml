title: A point that is NaN does not become a number, and does not spoil the others
why: Formulas that branch on the point send NaN down one branch. Whether it is refused is a convention.
tags: [hard_data]
matrix:
  method: [log_prob, cdf, icdf]
  family:
    normal: {normal: {method: $method, weights: {loc: 0.25, scale: 1.25}}}
    laplace: {laplace: {method: $method, weights: {loc: 0.25, scale: 1.25}}}
    uniform: {uniform: {method: $method, weights: {low: 0, high: 1}}}
    exponential: {exponential: {method: $method, weights: {rate: 1.25}}}
    gamma: {gamma: {method: $method, weights: {concentration: 2.5, rate: 1.25}}}
    beta: {beta: {method: $method, weights: {alpha: 3.5, beta: 1.5}}}
    pareto: {pareto: {method: $method, weights: {concentration: 3.5, scale: 0.25}}}
exclude:
  - {method: icdf, family: [gamma, beta]}
model: $family
inputs:
  x: {values: [.nan, 0.5]}
steps: [{forward: x}]
