title: The gradients of losses can be differentiated again
tags: [second_derivative]
matrix:
  layer:
    huber: {huber_loss: {delta: 1.5}}
    smooth_l1: {smooth_l1_loss: {beta: 1.5}}
    soft_margin: soft_margin_loss
    cosine: cosine_similarity
model: $layer
inputs:
  x: {shape: [5, 7]}
steps: [second_derivative: x]
