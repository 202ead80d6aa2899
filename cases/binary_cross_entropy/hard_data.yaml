title: Binary cross-entropy is right for large logits, and for logits of exactly zero
why: A layer whose weights start at zero gives such logits, and the usual stable formula has two kinks there.
tags: [hard_data]
matrix:
  x:
    zeros: {shape: [2, 4], constant: 0}
    large: {shape: [2, 4], values: [-1000, -100, -20, 20, 100, 1000, 1, -1]}
    column: {shape: [6, 1]}
    image: {shape: [2, 1, 3, 3]}
model:
  binary_cross_entropy: {reduction: none}
inputs:
  x: $x
steps: [eval, forward: x, backward]
