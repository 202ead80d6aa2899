title: The Huber loss comes back from a file with its delta
tags: [reload]
model:
  huber_loss: {delta: 0.3}
inputs:
  x: {shape: [5, 7]}
steps: [reload, eval, forward: x]
