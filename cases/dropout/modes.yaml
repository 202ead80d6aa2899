title: Dropout does nothing in eval, or at rate 0, and follows the mode of its container
tags: [modes, containers, reload]
matrix:
  rate: [0, 0.3]
  model:
    bare: {dropout: {rate: $rate}}
    nested: {module: [sequential: [dropout: {rate: $rate}]]}
  steps:
    eval: [eval, forward: x, backward]
    back_and_forth: [eval, forward: x, train, forward: x, eval, forward: x]
    reloaded: [reload, forward: x, backward, eval, forward: x]
model: $model
inputs:
  x: {shape: [40, 50], uniform: {low: 0.5, high: 2}}
steps: $steps
