title: Where `same` puts the odd element of padding at stride 2
why: The framework is given its own word for `same`.
tags: [defaults]
measure:
  option: conv.padding
  native: same
  candidates: {after: same, before: same_lower}
observe: [output]
model:
  conv: {filters: 2, kernel: 3, stride: 2, padding: $measured, axis: -1}
inputs:
  x: {shape: [1, 6, 6, 2]}
steps: [eval, forward: x]
