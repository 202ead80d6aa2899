title: A smoothing of 1 makes the target uniform
model:
  cross_entropy: {smoothing: 1}
inputs:
  x: {shape: [3, 4]}
steps: [forward: x]
