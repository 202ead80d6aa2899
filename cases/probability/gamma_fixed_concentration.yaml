title: The gamma `cdf` has a gradient by its point and its rate
why: Some frameworks have none by the concentration, and so cannot show these where all are asked for.
matrix:
  dtype: [float32, float64]
dtype: $dtype
model:
  gamma: {method: cdf, batch: [3], weights: {concentration: {values: [0.5, 2.5, 40], grad: none}}}
