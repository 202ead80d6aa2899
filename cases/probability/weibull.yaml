title: The Weibull distribution is right across the range of its parameters
matrix:
  regime:
    usual: {concentration: [1.5, 2.5, 4], scale: [0.5, 1.25, 3]}
    below_one: {concentration: [0.5, 0.7, 0.9], scale: [0.5, 1.25, 3]}
    one: {concentration: 1, scale: [500, 1200, 3000]}
    steep: {concentration: [8, 12, 15], scale: [0.002, 0.001, 0.004]}
  method: [log_prob, cdf, icdf, entropy, mean, variance, mode]
  dtype: [float32, float64]
exclude:
  - {regime: [below_one, one], method: mode}
dtype: $dtype
model:
  weibull: {method: $method, batch: [3], weights: $regime}
