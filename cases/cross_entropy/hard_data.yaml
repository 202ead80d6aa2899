title: Cross-entropy survives confident logits, right or wrong
why: The logarithm of a softmax that was clipped or has underflowed caps the loss.
tags: [hard_data]
matrix:
  target: [classes, probabilities]
  x:
    confident: {shape: [6, 4], normal: {std: 100}}
    large_offset: {shape: [6, 4], normal: {mean: 1000}}
    zeros: {shape: [6, 4], constant: 0}
    one_sample: {shape: [1, 2]}
    many_classes: {shape: [2, 3000]}
model:
  cross_entropy: {target: $target, reduction: none}
inputs:
  x: $x
steps: [eval, forward: x, backward]
