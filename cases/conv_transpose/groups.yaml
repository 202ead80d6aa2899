title: Each group of a transposed convolution's channels feeds its own filters
matrix:
  split:
    two: {groups: 2, filters: 6}
    one_channel_each: {groups: 4, filters: 4}
  shape: [[2, 4, 5], [2, 4, 3, 2]]
  bias: [true, false]
model:
  conv_transpose: {filters: $split.filters, groups: $split.groups, kernel: 3, stride: 2, bias: $bias}
inputs:
  x: {shape: $shape}
steps: [eval, forward: x, backward]
