title: A fused linear layer and cross-entropy equals the two in turn
why: Fused kernels take the gradients in the forward pass, before they know each token's upstream gradient.
matrix:
  reduction: [mean, sum, none]
  test:
    plain: {bias: false, ignore: null, smoothing: 0, weighted: false, target: classes}
    ignore: {bias: false, ignore: -100, smoothing: 0, weighted: false, target: classes}
    bias: {bias: true, ignore: null, smoothing: 0, weighted: false, target: classes}
    smoothing: {bias: false, ignore: 0, smoothing: 0.25, weighted: false, target: classes}
    weighted: {bias: false, ignore: -100, smoothing: 0, weighted: true, target: classes}
    probabilities: {bias: false, ignore: null, smoothing: 0, weighted: false, target: probabilities}
exclude:
  - {reduction: sum, test: [bias, smoothing, probabilities]}
model:
  linear_cross_entropy:
    classes: 5
    reduction: $reduction
    bias: $test.bias
    ignore: $test.ignore
    smoothing: $test.smoothing
    weighted: $test.weighted
    target: $test.target
inputs:
  x: {shape: [7, 4]}
steps: [eval, forward: x, backward]
