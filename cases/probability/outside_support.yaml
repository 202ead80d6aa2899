title: Points outside the support do not spoil those inside
why: What comes out for them, or whether they are refused, is a convention.
matrix:
  method: [log_prob, cdf]
  family:
    exponential: {x: [-1, 1], model: {exponential: {method: $method, weights: {rate: 1.25}}}}
    gamma: {x: [-1, 1], model: {gamma: {method: $method, weights: {concentration: 2.5, rate: 1.25}}}}
    half_normal: {x: [-1, 1], model: {half_normal: {method: $method, weights: {scale: 1.25}}}}
    half_cauchy: {x: [-1, 1], model: {half_cauchy: {method: $method, weights: {scale: 1.25}}}}
    weibull: {x: [-1, 1], model: {weibull: {method: $method, weights: {concentration: 2.5, scale: 1.25}}}}
    pareto: {x: [0.5, 2], model: {pareto: {method: $method, weights: {concentration: 3.5, scale: 1.25}}}}
    generalized_pareto: {x: [-1, 1], model: {generalized_pareto: {method: $method, weights: {concentration: 0.25, loc: 0, scale: 1.25}}}}
    uniform: {x: [-1, 0.5, 2], model: {uniform: {method: $method, weights: {low: 0, high: 1}}}}
    beta: {x: [-0.5, 0.5, 1.5], model: {beta: {method: $method, weights: {alpha: 3.5, beta: 1.5}}}}
    poisson: {x: [-1, 2], model: {poisson: {method: $method, weights: {rate: 2.5}}}}
    geometric: {x: [-1, 2], model: {geometric: {method: $method, weights: {probs: 0.55}}}}
    binomial: {x: [-1, 4, 11], model: {binomial: {method: $method, weights: {probs: 0.55}}}}
    bernoulli: {x: [-1, 1, 2], model: {bernoulli: {method: $method, weights: {probs: 0.55}}}}
model: $family.model
inputs:
  x: {values: $family.x}
steps: [{forward: x}]
