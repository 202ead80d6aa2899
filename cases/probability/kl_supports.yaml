title: A KL divergence is infinite just where the second distribution misses some of the first
matrix:
  pair:
    uniform: {uniform: {method: kl, weights: {low: 0, high: 2, other_low: 1, other_high: 3}}}
    pareto: {pareto: {method: kl, weights: {concentration: 2, scale: 1, other_concentration: 3, other_scale: 2}}}
    bernoulli_first: {bernoulli: {method: kl, weights: {probs: 0, other_probs: 0.25}}}
    bernoulli_second: {bernoulli: {method: kl, weights: {probs: 0.25, other_probs: 0}}}
    categorical_first: {categorical: {method: kl, weights: {probs: [0.25, 0, 0.75], other_probs: [0.5, 0.25, 0.25]}}}
    categorical_second: {categorical: {method: kl, weights: {probs: [0.5, 0.25, 0.25], other_probs: [0.25, 0, 0.75]}}}
    geometric: {geometric: {method: kl, weights: {probs: 1, other_probs: 0.25}}}
model: $pair
steps: [{forward: x}]
