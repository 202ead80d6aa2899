title: In a recurrent module of several layers, each feeds the next and has its own state
why: Fused kernels take all weights in one buffer, and run layers of equal sizes together. Inference has kernels of its own.
sources: [https://github.com/apache/mxnet/issues/17479]
matrix:
  options:
    equal_sizes: {units: 4, layers: 3}
    both: {units: 3, layers: 2, direction: both, initial_state: true, return_state: true}
    lengths: {units: 3, layers: 2, direction: both, lengths: true, sequences: false}
  layer: {rnn: {rnn: $options}, lstm: {lstm: $options}, gru: {gru: $options}}
  steps: {training: [forward: x, backward], inference: [eval, forward: x]}
exclude:
  - {options: lengths, steps: inference}
model: $layer
inputs:
  x: {shape: [2, 3, 4]}
steps: $steps
