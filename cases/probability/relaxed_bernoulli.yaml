title: The relaxed Bernoulli distribution is right across the range of its parameters
matrix:
  regime:
    probs: {logits: false, weights: {probs: [0.2, 0.55, 0.85], temperature: 1.5}}
    logits: {logits: true, weights: {logits: [-1.5, 0.25, 2], temperature: 0.75}}
    hot: {logits: true, weights: {logits: [-6, 4, 7], temperature: 8}}
  method: [log_prob, cdf, icdf]
  dtype: [float32, float64]
dtype: $dtype
model:
  relaxed_bernoulli: {method: $method, batch: [3], broadcast: scalars, logits: $regime.logits, weights: $regime.weights}
