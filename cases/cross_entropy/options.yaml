title: Cross-entropy applies its smoothing, class weights and ignored index in each reduction
why: A mean must not count ignored targets, and smoothing must not bring them back.
matrix:
  smoothing: [0, 0.2]
  weighted: [false, true]
  ignore: [null, -1, 2]
  reduction: [mean, sum, none]
model:
  cross_entropy: {smoothing: $smoothing, weighted: $weighted, ignore: $ignore, reduction: $reduction}
inputs:
  x: {shape: [7, 4], normal: {std: 2}}
steps: [eval, forward: x, backward]
