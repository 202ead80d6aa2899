title: Padding is left out of a sequence, whichever way its mask reaches the layer
why: In Keras a mask can travel with the tensor, and is then easily lost on the way.
tags: [every_route]
matrix:
  layer:
    lstm: {lstm: {units: 2, lengths: true, sequences: false}}
    lstm_both: {lstm: {units: 2, lengths: true, direction: both}}
    gru_with_state: {gru: {units: 2, lengths: true, initial_state: true}}
    attention: {multi_head_attention: {heads: 2, key_length: 5, mask: keys}}
model: $layer
inputs:
  x: {shape: [3, 3, 4]}
steps: [eval, forward: x, backward]
