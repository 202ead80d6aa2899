title: A convolution over one axis keeps its layout when it is saved and loaded
model:
  conv: {filters: 1, kernel: 1}
inputs:
  x: {shape: [1, 2, 1]}
steps: [reload, forward: x]
