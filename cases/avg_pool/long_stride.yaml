title: With a stride longer than the window, `same` pads nothing and starts at the first value
why: The formula for the padding comes out negative, and must be taken as zero.
model:
  avg_pool: {window: 1, stride: 3, padding: same}
inputs:
  x: {shape: [1, 1, 6], values: [1, 2, 3, 4, 5, 6]}
steps: [forward: x, backward]
