title: Whether an average pool counts its padding
tags: [defaults]
measure:
  option: avg_pool.count_padding
  candidates: {not counted: false, counted: true}
observe: [output]
model:
  avg_pool: {window: 3, stride: 1, padding: same, count_padding: $measured, axis: -1}
inputs:
  x: {shape: [1, 4, 4, 2]}
steps: [eval, forward: x]
