title: The beta distribution is right across the range of its parameters
matrix:
  regime:
    peaked: {alpha: [2, 3.5, 1.25], beta: [3, 1.5, 5]}
    u_shaped: {alpha: [0.5, 0.7, 0.4], beta: [0.6, 0.5, 0.8]}
    skewed: {alpha: [0.6, 1, 4], beta: [3, 2.5, 1]}
    concentrated: {alpha: [12, 20, 9], beta: [150, 60, 300]}
  method: [log_prob, cdf, icdf, entropy, mean, variance, mode]
  dtype: [float32, float64]
exclude:
  - {regime: [u_shaped, skewed], method: mode}
dtype: $dtype
model:
  beta: {method: $method, batch: [3], weights: $regime}
