title: InstanceNorm survives offsets, extreme magnitudes and constant data
why: The one-pass variance E[x^2] - E[x]^2 loses two digits for each digit of mean over std.
tags: [hard_data]
matrix:
  data:
    mean_100: {mean: 100, std: 1}
    mean_10000: {mean: 10000, std: 1}
    tiny: {mean: 0, std: 1e-15}
    huge: {mean: 0, std: 1e10}
    constant: {mean: 0.75, std: 0}
    zeros: {mean: 0, std: 0}
  layout:
    rank3: {shape: [2, 3, 7], axis: 1}
    channels_first: {shape: [2, 3, 4, 5], axis: 1}
    channels_last: {shape: [2, 4, 5, 3], axis: -1}
model:
  instance_norm: {axis: $layout.axis}
inputs:
  x: {shape: $layout.shape, normal: $data}
steps: [eval, forward: x, backward]
