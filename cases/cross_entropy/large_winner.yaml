title: The gradient is right where one large logit leads by a little
model:
  cross_entropy: {operands: {target: {values: [0]}}}
inputs:
  x: {shape: [1, 3], values: [689.85, -0.75, 700.25]}
steps: [forward: x, backward]
