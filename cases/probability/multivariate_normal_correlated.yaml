title: A multivariate normal stays right with strong correlation, and with a determinant that underflows
matrix:
  regime:
    correlated: {size: 2, weights: {covariance: [[1, 0.99609375], [0.99609375, 1]]}}
    tiny: {size: 3, weights: {loc: 0, covariance: [[2e-18, 1e-18, 0], [1e-18, 3e-18, 0], [0, 0, 1e-18]]}}
  method: [log_prob, entropy, variance]
  dtype: [float32, float64]
dtype: $dtype
model:
  multivariate_normal: {method: $method, size: $regime.size, matrix: covariance, weights: $regime.weights}
