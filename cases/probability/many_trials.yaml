title: Counts stay right over many trials
matrix:
  method: [log_prob, entropy, variance]
  family:
    binomial: {binomial: {method: $method, trials: 200, batch: [3]}}
    multinomial: {multinomial: {method: $method, trials: 50, batch: [3], logits: true}}
  dtype: [float32, float64]
dtype: $dtype
model: $family
