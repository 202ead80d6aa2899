title: Nested containers apply their children in order
tags: [smoke, core, compiled]
model:
  sequential:
    - flatten
    - dense: {units: 3}
    - module:
        - batch_norm: {axis: 1}
        - relu
inputs:
  x: {shape: [6, 2, 2]}
