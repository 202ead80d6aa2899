title: Under mixed float16, GroupNorm normalizes float32 data that float16 cannot hold
why: Keras 3.13.2 gave NaN. The first output should be -1.432.
sources: [https://github.com/keras-team/keras/issues/22586]
tags: [mixed_precision, reported]
compute: float16
model:
  group_norm: {groups: 1, axis: -1, weights: default}
inputs:
  x: {shape: [1, 4], values: [60000, 64000, 68000, 70000]}
steps: [eval, forward: x]
