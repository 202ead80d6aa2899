title: On an edge of the simplex, the Dirichlet density is its limit
matrix:
  first: [0.5, 1, 2.5]
  dtype: [float32, float64]
dtype: $dtype
model:
  dirichlet: {weights: {concentration: [$first, 2, 3]}}
inputs:
  x: {values: [0, 0.25, 0.75]}
steps: [{forward: x}]
