title: An embedding picks rows, and adds up the gradients of a row that is picked twice
matrix:
  shape: [[7], [1, 1], [3, 5], [2, 3, 4]]
  units: [1, 4]
  padding_index: [null, 0, 3]
model:
  embedding: {rows: 4, units: $units, padding_index: $padding_index}
inputs:
  x: {shape: $shape, integers: {high: 3}}
steps: [eval, forward: x, backward]
