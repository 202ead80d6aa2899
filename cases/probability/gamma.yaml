title: The gamma distribution is right across the range of its parameters
matrix:
  regime:
    usual: {concentration: [1.5, 2.5, 6], rate: [0.5, 1.25, 3]}
    below_one: {concentration: [0.3, 0.5, 0.9], rate: [0.5, 1.25, 3]}
    one: {concentration: 1, rate: [0.002, 0.001, 0.004]}
    large: {concentration: [80, 150, 400], rate: [20, 50, 90]}
  method: [log_prob, cdf, icdf, entropy, mean, variance, mode]
  dtype: [float32, float64]
exclude:
  - {regime: [below_one, one], method: mode}
dtype: $dtype
model:
  gamma: {method: $method, batch: [3], weights: $regime}
