title: Fixed statistics come back from a file
sources: [https://github.com/keras-team/keras/issues/15348]
tags: [reload]
matrix:
  adapted: [false, true]
  test:
    plain: {axes: -1, invert: false}
    inverted: {axes: [1, 2], invert: true}
model:
  normalization: {axes: $test.axes, adapted: $adapted, invert: $test.invert}
inputs:
  x: {shape: [2, 3, 4]}
steps: [reload, eval, forward: x]
