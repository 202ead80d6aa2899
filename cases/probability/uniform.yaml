title: The uniform distribution is right across the range of its parameters
matrix:
  regime:
    usual: {low: [-1.5, 0, 2], high: [0.5, 1, 5]}
    narrow: {low: [0, -0.002, 0.001], high: [0.001, 0.001, 0.004]}
    wide: {low: [-3000, -500, 1000], high: [-1000, 2500, 9000]}
  method: [log_prob, cdf, icdf, entropy, mean, variance]
  dtype: [float32, float64]
dtype: $dtype
model:
  uniform: {method: $method, batch: [3], weights: $regime}
