title: Samples have the covariance that was asked for
model:
  multivariate_normal:
    method: sample
    draws: [100000]
    size: 2
    matrix: covariance
    weights: {loc: 0, covariance: [[2, 1], [1, 2]]}
