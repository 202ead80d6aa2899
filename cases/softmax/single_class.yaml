title: Softmax and its logarithm work over an axis of size 1
why: MLX 0.32.5 dies with a segmentation fault.
tags: [axes]
matrix:
  layer:
    softmax: {softmax: {axis: 0}}
    log_softmax: {log_softmax: {axis: -1}}
model: $layer
inputs:
  x: {shape: [1, 1], values: [0.5]}
steps: [forward: x]
