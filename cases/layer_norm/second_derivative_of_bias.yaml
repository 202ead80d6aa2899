title: The gradient of LayerNorm's bias depends on the upstream gradient
why: With no scale and no input gradient, that is all there is to the second derivative.
sources: [https://github.com/pytorch/pytorch/issues/79705]
tags: [second_derivative, reported]
model:
  layer_norm: {scale: false}
inputs:
  x: {shape: [2, 4], grad: none}
steps: [second_derivative: x]
