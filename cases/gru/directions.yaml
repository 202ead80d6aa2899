title: A GRU runs in each direction, from a given state, and stops at each sample's length
why: In reverse, a short sample must start at its own last step, not in the padding.
tags: [masks]
matrix:
  direction: [forward, reverse, both]
  sequences: [true, false]
  initial_state: [false, true]
  lengths: [false, true]
model:
  gru: {units: 5, direction: $direction, sequences: $sequences, initial_state: $initial_state, lengths: $lengths}
inputs:
  x: {shape: [3, 4, 2]}
steps: [eval, forward: x, backward]
