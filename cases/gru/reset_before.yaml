title: A GRU that resets before its product also runs in reverse, stops at a length, and comes back from a file
why: It is the only form that some frameworks have.
tags: [masks, reload]
matrix:
  direction: [forward, reverse, both]
  sequences: [true, false]
  test:
    lengths: {lengths: true, first: eval}
    reloaded: {lengths: false, first: reload}
model:
  gru: {units: 5, reset_after: false, direction: $direction, sequences: $sequences, lengths: $test.lengths}
inputs:
  x: {shape: [3, 4, 2]}
steps: [$test.first, forward: x, backward]
