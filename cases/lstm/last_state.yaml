title: The LSTM returns each direction's last state, and takes a gradient from it
matrix:
  direction: [forward, reverse, both]
  lengths: [false, true]
model:
  lstm: {units: 3, direction: $direction, lengths: $lengths, return_state: true}
inputs:
  x: {shape: [2, 4, 5]}
steps: [forward, backward]
