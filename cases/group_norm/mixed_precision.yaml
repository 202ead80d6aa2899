title: Under mixed precision GroupNorm takes its float32 input as it is
why: The larger data is beyond float16, although the output is not.
tags: [dtypes, mixed_precision]
matrix:
  compute: [float16, bfloat16]
  std: [1, 100000]
  layout:
    rank3: {shape: [2, 6, 5], axis: 1}
    channels_first: {shape: [2, 6, 4, 5], axis: 1}
    channels_last: {shape: [2, 4, 5, 6], axis: -1}
exclude:
  - {compute: bfloat16, std: 100000}
compute: $compute
model:
  group_norm: {groups: 2, axis: $layout.axis}
inputs:
  x: {shape: $layout.shape, normal: {std: $std}}
steps: [eval, forward: x, backward]
