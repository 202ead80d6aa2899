title: Gamma and beta get their gradients when the input needs none
why: This is a model's first layer. With channels last, PyTorch 2.13 dies with a segmentation fault.
matrix:
  axis: [1, -1]
model:
  group_norm: {groups: 2, axis: $axis}
inputs:
  x: {shape: [2, 4, 3, 4], grad: none}
steps: [forward: x, backward]
