title: A mask can leave out whole samples of an input of rank 2
model:
  batch_norm: {mask: true}
inputs:
  x: {shape: [6, 3]}
steps: [forward: x, backward]
