title: The gradient of equal maxima in a volume goes where the framework's convention says
model:
  max_pool: {window: 2, axis: -1}
inputs:
  x: {shape: [1, 2, 2, 2, 2], integers: {low: 1, high: 2}}
steps: [forward: x, backward]
