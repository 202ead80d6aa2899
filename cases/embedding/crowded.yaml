title: An embedding is right when nearly all indices are its last row, and the others its padding
why: A parallel scatter loses terms where indices collide.
tags: [hard_data, core, compiled]
model:
  embedding: {rows: 4, units: 3, padding_index: 0}
inputs:
  x: {shape: [3, 11], constant: 3, among: [0, 0, 1]}
steps: [forward: x, backward]
