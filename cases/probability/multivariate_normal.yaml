title: The multivariate normal distribution is right in each form of its covariance
matrix:
  matrix: [scale_tril, covariance, precision]
  size: [1, 3]
  method: [log_prob, entropy, mean, variance, mode]
  dtype: [float32, float64]
exclude:
  - {size: 1, matrix: precision}
dtype: $dtype
model:
  multivariate_normal: {method: $method, batch: [3], size: $size, matrix: $matrix}
