title: The Poisson distribution is right across the range of its parameters
matrix:
  regime:
    usual: {rate: [0.7, 2.5, 7.25]}
    rare: {rate: [0.002, 0.01, 0.05]}
    large: {rate: [80.5, 150.25, 300.75]}
  method: [log_prob, cdf, icdf, entropy, mean, variance, mode]
  dtype: [float32, float64]
dtype: $dtype
model:
  poisson: {method: $method, batch: [3], weights: $regime}
