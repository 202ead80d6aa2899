title: GroupNorm of a diffusion model's first block is right
why: Each group's statistics sum 40,960 values, over ten channels.
tags: [real_size]
matrix:
  dtype: [float32, bfloat16]
dtype: $dtype
model:
  group_norm: {groups: 32}
inputs:
  x: {shape: [1, 320, 64, 64], normal: {mean: 1}}
steps: [forward, backward]
