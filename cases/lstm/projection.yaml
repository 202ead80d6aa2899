title: An LSTM projects its hidden state, and keeps the size of its cell
matrix:
  options:
    plain: {units: 5, projection: 2}
    layers: {units: 4, projection: 3, layers: 2, direction: both, initial_state: true, return_state: true}
    lengths: {units: 4, projection: 1, bias: false, lengths: true, sequences: false}
model:
  lstm: $options
inputs:
  x: {shape: [2, 3, 4]}
steps: [forward: x, backward]
