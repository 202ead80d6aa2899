title: The negative binomial distribution is right across the range of its parameters
matrix:
  regime:
    probs: {logits: false, weights: {probs: [0.2, 0.55, 0.85], failures: [2, 3.5, 5.25]}}
    logits: {logits: true, weights: {logits: [-1.5, 0.25, 2], failures: [2, 3.5, 5.25]}}
    rare: {logits: false, weights: {probs: [0.002, 0.004, 0.01], failures: [2, 3.5, 5.25]}}
    likely: {logits: true, weights: {logits: [2.5, 3, 3.5], failures: [2, 3.5, 5.25]}}
    below_one: {logits: false, weights: {probs: [0.4, 0.55, 0.85], failures: [0.3, 0.6, 0.9]}}
  method: [log_prob, cdf, icdf, entropy, mean, variance, mode]
  dtype: [float32, float64]
dtype: $dtype
model:
  negative_binomial: {method: $method, batch: [3], logits: $regime.logits, weights: $regime.weights}
