title: A dilated window may have more padding than it has elements
model:
  max_pool: {window: 2, dilation: 2, padding: 2, stride: 1}
inputs:
  x: {shape: [1, 2, 5]}
steps: [forward: x, backward]
