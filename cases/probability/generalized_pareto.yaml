title: The generalized Pareto distribution is right across the range of its parameters
matrix:
  regime:
    usual: {concentration: [0.1, 0.25, 0.4], loc: [-1.5, 0.25, 2], scale: [0.5, 1.25, 3]}
    exponential: {concentration: 0, loc: [-1.5, 0.25, 2], scale: [0.5, 1.25, 3]}
    bounded: {concentration: [-0.2, -0.5, -0.8], loc: [-1.5, 0.25, 2], scale: [0.5, 1.25, 3]}
    no_variance: {concentration: [0.5, 0.7, 0.9], loc: [-300, 40, 2000], scale: [500, 1200, 3000]}
    no_mean: {concentration: [1, 1.5, 2], loc: [-0.002, 0, 0.003], scale: [0.001, 0.002, 0.0005]}
  method: [log_prob, cdf, icdf, entropy, mean, variance, mode]
  dtype: [float32, float64]
dtype: $dtype
model:
  generalized_pareto: {method: $method, batch: [3], weights: $regime}
