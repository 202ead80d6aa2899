title: Under mixed precision LayerNorm takes its float32 input as it is
why: The larger data is beyond float16, although the output is not.
tags: [dtypes, mixed_precision]
matrix:
  compute: [float16, bfloat16]
  std: [1, 100000]
  layout:
    rows: {shape: [6, 5], axes: [-1]}
    sequence: {shape: [2, 3, 8], axes: [-1]}
    image: {shape: [2, 3, 4, 5], axes: [1, 2, 3]}
    channels_first: {shape: [2, 3, 4, 5], axes: [1]}
exclude:
  - {compute: bfloat16, std: 100000}
compute: $compute
model:
  layer_norm: {axes: $layout.axes}
inputs:
  x: {shape: $layout.shape, normal: {std: $std}}
steps: [eval, forward: x, backward]
