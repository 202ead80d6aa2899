title: The exponential distribution is right across the range of its parameters
matrix:
  regime:
    usual: {rate: [0.5, 1.25, 3]}
    slow: {rate: [0.001, 0.002, 0.0005]}
    fast: {rate: [500, 1200, 3000]}
  method: [log_prob, cdf, icdf, entropy, mean, variance, mode]
  dtype: [float32, float64]
dtype: $dtype
model:
  exponential: {method: $method, batch: [3], weights: $regime}
