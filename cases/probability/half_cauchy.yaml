title: The half-Cauchy distribution is right across the range of its parameters
matrix:
  regime:
    usual: {scale: [0.5, 1.25, 3]}
    narrow: {scale: [0.001, 0.002, 0.0005]}
    wide: {scale: [500, 1200, 3000]}
  method: [log_prob, cdf, icdf, entropy, mean, variance, mode]
  dtype: [float32, float64]
dtype: $dtype
model:
  half_cauchy: {method: $method, batch: [3], weights: $regime}
