title: Under mixed precision RMSNorm takes its float32 input as it is
why: The larger data is beyond float16, although the output is not.
tags: [dtypes, mixed_precision]
matrix:
  compute: [float16, bfloat16]
  std: [1, 100000]
  layout:
    rows: {shape: [6, 5], axes: [-1]}
    sequence: {shape: [2, 3, 8], axes: [-1]}
    image: {shape: [2, 3, 4, 5], axes: [1, 2, 3]}
exclude:
  - {compute: bfloat16, std: 100000}
compute: $compute
model:
  rms_norm: {axes: $layout.axes}
inputs:
  x: {shape: $layout.shape, normal: {std: $std}}
steps: [eval, forward: x, backward]
