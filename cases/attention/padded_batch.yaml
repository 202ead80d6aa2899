title: Padding on the left, or over a whole sample, hides just those keys
why: A kernel that skips masked blocks, or turns a mask into lengths, takes the first key for a visible one.
tags: [masks]
matrix:
  mask:
    left: [[0, 0, 1, 1, 1], [0, 0, 0, 0, 1]]
    whole_sample: [[0, 1, 1, 1, 1], [0, 0, 0, 0, 0]]
  sinks: [false, true]
model:
  attention: {mask: keys, sinks: $sinks, operands: {mask: {values: $mask}}}
inputs:
  x: {shape: [2, 4, 5, 8]}
steps: [eval, forward: x]
