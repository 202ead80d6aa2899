title: Adam takes a finite step in float16
why: Held in float16, the default epsilon and the square of a small gradient are both zero, and the step divides by them.
dtype: float16
model:
  dense: {units: 2, bias: false}
inputs:
  x: {shape: [1, 1], values: [1]}
  upstream: {shape: [1, 2], values: [1, 0]}
steps: [forward: x, backward: upstream, update: {adam: {lr: 0.125}}]
