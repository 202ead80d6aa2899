title: In ceil mode, a window may be larger than the input
why: It then overhangs, as a last window does.
matrix:
  shape: [[1, 2, 1], [1, 2, 1, 1], [1, 2, 1, 1, 1]]
model:
  avg_pool: {window: 2, ceil: true}
inputs:
  x: {shape: $shape}
steps: [forward: x]
