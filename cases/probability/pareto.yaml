title: The Pareto distribution is right across the range of its parameters
matrix:
  regime:
    usual: {concentration: [2.5, 3.5, 6], scale: [0.5, 1.25, 3]}
    no_variance: {concentration: [1.25, 1.5, 2], scale: [500, 1200, 3000]}
    no_mean: {concentration: [0.5, 0.8, 1], scale: [0.002, 0.001, 0.004]}
  method: [log_prob, cdf, icdf, entropy, mean, variance, mode]
  dtype: [float32, float64]
dtype: $dtype
model:
  pareto: {method: $method, batch: [3], weights: $regime}
