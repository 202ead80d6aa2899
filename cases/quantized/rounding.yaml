title: Quantizing rounds to the nearest code and saturates, and only what is in range has a gradient
tags: [hard_data, core, compiled]
matrix:
  options:
    signed: {scale: 0.1}
    shifted: {scale: 0.1, zero_point: -100}
    unsigned: {scale: 0.1, zero_point: 30, signed: false}
model:
  fake_quantize: $options
inputs:
  x: {shape: [2, 7], values: [-1e10, -20, -5, -0.26, -0.04, 0, 0.04, 0.06, 1.234, 12.5, 15, 30, 1e10, .inf]}
steps: [eval, forward: x, backward]
