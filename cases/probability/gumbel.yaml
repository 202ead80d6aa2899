title: The Gumbel distribution is right across the range of its parameters
matrix:
  regime:
    usual: {loc: [-1.5, 0.25, 2], scale: [0.5, 1.25, 3]}
    narrow: {loc: [-0.002, 0, 0.003], scale: [0.001, 0.002, 0.0005]}
    wide: {loc: [-300, 40, 2000], scale: [500, 1200, 3000]}
  method: [log_prob, cdf, icdf, entropy, mean, variance, mode]
  dtype: [float32, float64]
dtype: $dtype
model:
  gumbel: {method: $method, batch: [3], weights: $regime}
