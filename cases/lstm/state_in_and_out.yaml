title: The LSTM takes its state as inputs, and a gradient from its cell alone reaches them
model:
  lstm: {units: 3, initial_state: true, return_state: true}
inputs:
  x: {shape: [2, 4, 5]}
  initial_h: {}
  initial_c: {}
  upstream: {shape: [1, 2, 3]}
steps: [forward, backward: {cell: upstream}]
