title: A plain recurrent layer is right with either activation, in each direction and from a given state
why: ReLU's gradient depends on an output that later steps may overwrite.
sources: [https://github.com/pytorch/pytorch/issues/11662]
matrix:
  options:
    tanh: {units: 5}
    relu: {units: 5, activation: relu}
    reverse: {units: 2, direction: reverse, bias: false}
    both: {units: 3, direction: both, activation: relu, initial_state: true, return_state: true}
    lengths: {units: 3, direction: both, lengths: true, sequences: false}
model:
  rnn: $options
inputs:
  x: {shape: [3, 4, 2]}
steps: [forward: x, backward]
