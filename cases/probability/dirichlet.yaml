title: The Dirichlet distribution is right across the range of its parameters
matrix:
  regime:
    usual: {concentration: [[2, 3.5, 1.25], [4, 1.5, 6], [1.5, 2, 2.5]]}
    sparse: {concentration: [[0.5, 0.2, 0.8], [0.3, 0.3, 0.1], [0.9, 0.05, 0.4]]}
    mixed: {concentration: [[1, 1, 1], [0.5, 1, 4], [3, 0.25, 1]]}
    concentrated: {concentration: [[80, 150, 40], [200, 90, 120], [30, 300, 60]]}
  method: [log_prob, entropy, mean, variance, mode]
  dtype: [float32, float64]
exclude:
  - {regime: [sparse, mixed], method: mode}
dtype: $dtype
model:
  dirichlet: {method: $method, batch: [3], weights: $regime}
