title: The pool of ResNet's stem is right
why: Large images are pooled in tiles, and overlapping windows add up their gradients across the tiles' edges.
tags: [real_size]
matrix:
  layer:
    max: {max_pool: {window: 3, stride: 2, padding: 1}}
    average: {avg_pool: {window: 3, stride: 2, padding: 1}}
model: $layer
inputs:
  x: {shape: [2, 64, 112, 112]}
steps: [forward, backward]
