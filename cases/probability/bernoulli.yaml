title: The Bernoulli distribution is right across the range of its parameters
matrix:
  regime:
    probs: {logits: false, weights: {probs: [0.2, 0.55, 0.85]}}
    logits: {logits: true, weights: {logits: [-1.5, 0.25, 2]}}
    rare: {logits: false, weights: {probs: [0.002, 0.004, 0.01]}}
    likely: {logits: true, weights: {logits: [4, 5, 6.5]}}
  method: [log_prob, cdf, icdf, entropy, mean, variance, mode]
  dtype: [float32, float64]
dtype: $dtype
model:
  bernoulli: {method: $method, batch: [3], logits: $regime.logits, weights: $regime.weights}
