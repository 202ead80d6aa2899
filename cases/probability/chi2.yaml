title: The chi-squared distribution is right across the range of its parameters
matrix:
  regime:
    usual: {df: [3, 4.5, 9]}
    few: {df: [0.75, 1, 2]}
    many: {df: [100, 250, 600]}
  method: [log_prob, cdf, icdf, entropy, mean, variance, mode]
  dtype: [float32, float64]
exclude:
  - {regime: [few], method: mode}
dtype: $dtype
model:
  chi2: {method: $method, batch: [3], weights: $regime}
