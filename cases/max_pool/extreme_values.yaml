title: A maximum may be the lowest number there is
why: A search that starts from a finite floor returns that floor.
tags: [hard_data]
matrix:
  model:
    windows: {max_pool: {window: 2, padding: same, axis: -1}}
    global: {global_max_pool: {axis: -1}}
  data:
    very_negative: {shape: [1, 3, 3, 1], uniform: {low: -3e38, high: -1e38}}
    infinite: {shape: [1, 3, 3, 1], values: [-.inf, -.inf, 1, -.inf, -.inf, 2, .inf, 3, -4]}
model: $model
inputs:
  x: $data
steps: [eval, forward: x]
