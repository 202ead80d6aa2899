title: A block that splits its input adds to that input's gradient
model: latent
inputs:
  x: {shape: [2, 4], grad: accumulate}
steps: [forward: x, backward, forward: x, backward]
