title: An epsilon of zero is allowed where the variance is not zero
model:
  instance_norm: {epsilon: 0}
inputs:
  x: {shape: [2, 3, 5]}
steps: [forward: x, backward]
