title: The GRU takes its state as an input, and a gradient from its last state alone reaches it
model:
  gru: {units: 3, initial_state: true, return_state: true}
inputs:
  x: {shape: [2, 4, 5]}
  initial_h: {}
  upstream: {shape: [1, 2, 3]}
steps: [forward, backward: {hidden: upstream}]
