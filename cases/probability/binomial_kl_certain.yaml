title: The divergence of a certain binomial from another is finite
model:
  binomial: {method: kl, trials: 10, weights: {probs: 1, other_probs: 0.5}}
steps: [forward: x]
