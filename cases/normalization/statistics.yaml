title: Fixed statistics are laid along their axes, and can be undone
sources: [https://github.com/keras-team/keras/issues/22065, https://github.com/keras-team/keras/issues/17047]
matrix:
  test:
    rows: {shape: [4, 3], axes: -1}
    channels_first: {shape: [2, 3, 3, 3], axes: 1}
    trailing: {shape: [2, 3, 4, 5], axes: [2, 3]}
    apart: {shape: [2, 3, 4, 3], axes: [-1, 1]}
    single: {shape: [2, 3, 4], axes: null}
  adapted: [false, true]
  invert: [false, true]
model:
  normalization: {axes: $test.axes, adapted: $adapted, invert: $invert}
inputs:
  x: {shape: $test.shape}
