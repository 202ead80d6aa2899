title: Batches of different sizes weigh the same in the running average
why: A count or a kernel kept from the first batch would be wrong for the second.
tags: [statistics]
matrix:
  sizes:
    rows: {first: [6, 3], second: [2, 3], axis: 1}
    channels_first: {first: [2, 3, 4, 5], second: [3, 3, 2, 2], axis: 1}
    channels_last: {first: [2, 4, 5, 3], second: [3, 2, 2, 3], axis: -1}
model:
  batch_norm: {axis: $sizes.axis}
inputs:
  x: {shape: $sizes.first}
  x2: {shape: $sizes.second, normal: {mean: 3, std: 2}}
steps:
  - forward: x
  - backward
  - forward: x2
  - backward
  - forward: x
  - backward
