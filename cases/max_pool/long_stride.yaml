title: With a stride longer than the window, `same` pads nothing and starts at the first value
model:
  max_pool: {window: 1, stride: 2, padding: same, axis: -1}
inputs:
  x: {shape: [1, 4, 1, 1, 1], values: [1, 2, 3, 4]}
steps: [forward: x]
