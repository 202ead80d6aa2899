title: A window is right across the blocks of a fused kernel
why: Whole blocks of keys are then masked, the first ones among them.
tags: [sizes]
matrix:
  options:
    causal: {window: [16, 0], causal: true}
    both_sides: {window: [3, 33]}
model:
  attention: $options
inputs:
  x: {shape: [1, 1, 70, 8]}
steps: [eval, forward: x, backward]
