title: A model can return a distribution
why: A framework may refuse this once the model is compiled. That is a convention.
matrix:
  model:
    alone: normal_head
    after_dense: {sequential: [{dense: {units: 4, weights: {kernel: {normal: {std: 0.25}}}}}, normal_head]}
  calls:
    eager: [{forward: x}, backward, {forward: x2}, backward, eval, {forward: x}]
    compiled: [compile, {forward: x}, backward, {forward: x2}, backward, eval, {forward: x}]
model: $model
inputs:
  x: {shape: [5, 4], normal: {std: 0.5}}
  x2: {shape: [5, 4], normal: {std: 0.75}}
steps: $calls
