title: An LSTM is right for equal sizes, sizes of one and long sequences
tags: [sizes]
matrix:
  test:
    equal: {shape: [3, 3, 3], units: 3}
    one_step: {shape: [2, 1, 3], units: 4}
    ones: {shape: [1, 3, 1], units: 1}
    wide: {shape: [2, 2, 9], units: 17}
    long: {shape: [1, 16, 2], units: 3}
  bias: [true, false]
model:
  lstm: {units: $test.units, bias: $bias}
inputs:
  x: {shape: $test.shape}
steps: [forward: x, backward]
