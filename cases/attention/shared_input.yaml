title: A tensor that is fed as several inputs gets the sum of their gradients
matrix:
  causal: [false, true]
model:
  attention: {causal: $causal}
inputs:
  x: {shape: [2, 2, 3, 4]}
steps: [eval, forward: {query: x, key: x, value: x}, backward]
