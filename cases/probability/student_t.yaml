title: The Student's t distribution is right across the range of its parameters
matrix:
  regime:
    usual: {df: [3, 4.5, 8], loc: [-1.5, 0.25, 2], scale: [0.5, 1.25, 3]}
    no_variance: {df: [1.25, 1.5, 2], loc: [-1.5, 0.25, 2], scale: [0.5, 1.25, 3]}
    no_mean: {df: [0.7, 0.85, 1], loc: [-1.5, 0.25, 2], scale: [0.5, 1.25, 3]}
    near_normal: {df: [60, 100, 200], loc: [-300, 40, 2000], scale: [500, 1200, 3000]}
  method: [log_prob, cdf, icdf, entropy, mean, variance, mode]
  dtype: [float32, float64]
dtype: $dtype
model:
  student_t: {method: $method, batch: [3], weights: $regime}
