title: With one class the loss is zero
why: A last axis of size 1 can be mistaken for one that the target has too.
model:
  cross_entropy: {axis: -1}
inputs:
  x: {shape: [1, 2, 1]}
steps: [forward: x]
