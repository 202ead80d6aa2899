title: Softmax and its logarithm survive large logits, minus infinity and long rows
why: The maximum must be taken for each row, and the logarithm must not be that of a softmax that has underflowed.
tags: [hard_data, sizes]
matrix:
  layer: [softmax, log_softmax]
  x:
    large_offset: {shape: [3, 5], normal: {mean: 1000}}
    very_negative: {shape: [3, 5], normal: {mean: -1000}}
    rows_far_apart: {shape: [2, 3], values: [-500, -501, -499, 500, 501, 498]}
    wide_spread: {shape: [2, 4], values: [0, -200, 1, 2, 150, 0, 149, 148]}
    masked: {shape: [2, 4], values: [0, -.inf, 1, 2, -.inf, -.inf, 3, 1]}
    constant: {shape: [2, 4], constant: 3}
    one_class: {shape: [3, 1]}
    seventeen: {shape: [2, 17]}
    long: {shape: [2, 5000]}
model: $layer
inputs:
  x: $x
steps: [eval, forward: x, backward]
