title: Under mixed precision BatchNorm keeps its statistics in float32
why: The variance of the larger data is beyond float16.
tags: [dtypes, mixed_precision]
matrix:
  compute: [float16, bfloat16]
  data:
    train: {mode: train, std: 1}
    eval: {mode: eval, std: 1}
    train_large: {mode: train, std: 100000}
  layout:
    rows: {shape: [6, 3], axis: 1}
    channels_last: {shape: [2, 4, 5, 3], axis: -1}
compute: $compute
model:
  batch_norm: {axis: $layout.axis}
inputs:
  x: {shape: $layout.shape, normal: {std: $data.std}}
steps: [$data.mode, forward: x, backward]
