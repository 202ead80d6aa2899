title: Logits need not be normalized
model:
  categorical: {logits: true, weights: {logits: [1, 2, 3]}}
inputs:
  x: {values: [2, 0]}
