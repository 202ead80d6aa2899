title: The F distribution is right across the range of its parameters
matrix:
  regime:
    usual: {df1: [3, 5.5, 9], df2: [5, 7.5, 12]}
    no_variance: {df1: [1, 2, 1.5], df2: [2.5, 3, 4]}
    no_mean: {df1: [3, 5.5, 9], df2: [1, 1.5, 2]}
    many: {df1: [40, 90, 60], df2: [70, 50, 120]}
  method: [log_prob, cdf, icdf, entropy, mean, variance, mode]
  dtype: [float32, float64]
exclude:
  - {regime: [no_variance], method: mode}
dtype: $dtype
model:
  fisher_snedecor: {method: $method, batch: [3], weights: $regime}
