title: The multinomial distribution is right across the range of its parameters
matrix:
  regime:
    probs: {logits: false, weights: {probs: [[0.125, 0.25, 0.625], [0.5, 0.3125, 0.1875], [0.0625, 0.875, 0.0625]]}}
    logits: {logits: true, weights: {logits: [[1, 2, 3], [0.5, -1, 0], [-2, 1.5, -0.25]]}}
    large_logits: {logits: true, weights: {logits: [[101, 102, 103], [-200, -203, -201], [90, 95, 92]]}}
  method: [log_prob, entropy, mean, variance]
  dtype: [float32, float64]
dtype: $dtype
model:
  multinomial: {method: $method, batch: [3], logits: $regime.logits, weights: $regime.weights}
