title: Binary cross-entropy applies its options, for hard and soft targets
matrix:
  input:
    logits: {logits: true, x: {shape: [5, 3], normal: {std: 2}}}
    probabilities: {logits: false, x: {shape: [5, 3], uniform: {low: 0.05, high: 0.95}}}
  options:
    plain: {smoothing: 0, positive_weight: 1}
    smoothed: {smoothing: 0.2, positive_weight: 1}
    weighted: {smoothing: 0, positive_weight: 2.5}
  target:
    hard: {integers: {high: 1}}
    soft: {uniform: {low: 0, high: 1}}
  reduction: [mean, sum, none]
model:
  binary_cross_entropy:
    logits: $input.logits
    smoothing: $options.smoothing
    positive_weight: $options.positive_weight
    reduction: $reduction
    operands: {target: $target}
inputs:
  x: $input.x
steps: [eval, forward: x, backward]
