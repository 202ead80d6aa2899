title: An LSTM of 256 units over 35 steps is right
why: Fused cells pack their weights in tiles, and the weights' gradients sum over every step and sample.
tags: [real_size]
model:
  lstm: {units: 256}
inputs:
  x: {shape: [20, 35, 256]}
steps: [forward, backward]
